### Pictures. What is drawn must be short.

picture-two-fails = 2 Fails
picture-rejected = Rejected teams
picture-team = On the team
picture-leader = Leader
picture-suspicion = How Evil each player looked, by quest
picture-board = The board on quest { $quest }. { $leader } leads. Successes: { $successes }, failures: { $fails }, rejected teams: { $rejections }. The message has the rest in words.
picture-record = A grid of every proposal, with its Leader, team, votes and result. The Record has the same in words.
picture-chart = How Evil each player looked through the game. At the end: { $ends }.
