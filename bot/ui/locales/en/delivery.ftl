### What a phone shows of a message, forms, and what to do when Discord refuses one.

dm-role =
    { $channel } · Quest { $quest } · Your Avalon role has arrived.
    -# Before you read on, make sure that nobody else can see your screen, in the room or on a stream. You can read it again at any time with My role.
dm-news =
    { $channel } · Quest { $quest } · Word from the table.
    -# Before you read on, make sure that nobody else can see your screen, in the room or on a stream. Whatever you learn stays under My role.
dm-prompt = { $channel } · Quest { $quest } · Your move. Answer here or at the table.
dm-closed = -# { $channel } · Quest { $quest } · This move is over.
unreachable = 📪 { $seats }: I can’t send you DMs. Press **My role** to see your secrets; everything else works from this channel.
stray-copy = -# This copy is out of date. The game goes on below.
reposted = The table is at the bottom of the channel.
channel-behind = ⚠️ Discord is not taking my messages in the channel just now. The game is safe and I will keep trying. If this lasts, check my permissions there, and that the thread is not locked.
suggest-pick = Whom should { $holder } name? Everyone has this menu, but only the word of Evil players whom the dagger’s holder knows gets through.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-connect = Connect
refusal-missing_permissions = I can’t run a game here without these permissions: **{ $permissions }**. Ask a server admin to grant them in this channel.
