"""What /metrics reports. Nothing here names a person, a server or a table."""

from prometheus_client import Counter, Gauge, Histogram

INTERACTIONS = Counter("avalon_interactions", "Clicks and commands, by how they ended.", ["outcome"])
ANSWER_SECONDS = Histogram("avalon_answer_seconds", "From an interaction's arrival to its private answer.")
LIMITED_CALLS = Counter("avalon_limited_calls", "Calls that count against Discord's global limit.")
TABLES = Gauge("avalon_tables", "Live tables in this process.", ["state"])
BEHIND = Gauge("avalon_tables_behind", "Tables whose channel is waiting for a retry.")
