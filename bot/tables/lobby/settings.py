"""The one way to change a table's settings."""

from msgspec.structs import replace

from bot.model.lobby.settings import TableSettings
from bot.model.people import Actor
from bot.model.table import Table
from bot.tables.lobby import lobby
from bot.tables.notices import check_not_flooding, tell
from bot.tables.seats import clocks, hosts


def configure(table: Table, actor: Actor, wanted: TableSettings) -> Table:
    """A new pace and pings are told to the table. After the deal, only those two can change."""
    lobby.check_in_charge(table, actor)
    if wanted.pace != table.pace:
        table = clocks.set_pace(lobby.heard_from(table, actor.user_id), actor, wanted.pace)
    if wanted.pings != table.pings:
        check_not_flooding(table, actor)
        table = replace(lobby.heard_from(table, actor.user_id), pings=wanted.pings)
        table = tell(table, "pings_on" if wanted.pings else "pings_off", actor)
    if wanted == table.settings:
        return table if table.game else lobby.with_ready(lobby.heard_from(table, actor.user_id), actor)
    # A choice that cannot be dealt yet is kept, since more people may join.
    wanted.choice.setup(table.head_count, table.id)
    return hosts.as_host(table, actor, lambda own: own.with_settings(wanted))
