### What a phone shows of a message, forms, and what to do when Discord refuses one.

dm-role =
    { $channel } · Quest { $quest } · Your Avalon role has arrived.
    -# Before you read on, make sure that nobody else can see your screen, in the room or on a stream. You can read it again at any time with My role.
dm-news =
    { $channel } · Quest { $quest } · Word from the table.
    -# Before you read on, make sure that nobody else can see your screen, in the room or on a stream. Whatever you learn stays under My role.
dm-prompt = { $channel } · Quest { $quest } · Your move. Answer here or at the table.
dm-moves-made-for-you =
    ⏱️ A computer made { $count ->
        [one] one of your moves
       *[other] { $count } of your moves
    } meanwhile.
dm-closed = -# { $channel } · Quest { $quest } · This move is over.
unreachable = 📪 { $seats }: I can’t send you DMs. Press **My role** to see your secrets; everything else works from this channel.
stray-copy = -# This copy is out of date. The game goes on below.
reposted = The table is at the bottom of the channel.
channel-behind = ⚠️ Discord is not taking my messages in the channel just now. The game is safe and I will keep trying. If this lasts, check my permissions there, and that the thread is not locked.
suggest-pick = Whom should { $holder } name? Everyone has this form, but only the word of Evil players whom the dagger’s holder knows gets through.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-connect = Connect
refusal-missing_permissions = I can’t run a game here without these permissions: **{ $permissions }**. Ask a server admin to grant them in this channel.

alert-move = 🔔 Your move in { $channel }: { $seats }
alert-secret-move = 🔔 A secret move in { $channel }, for one of { $seats }
alert-computers = ⏳ Waiting for { $seats }
form-consequence = Submitting makes the move, and you cannot take it back.
suggest-consequence = Only a suggestion. You can send another.
reposted-already = I moved the table a moment ago, or somebody is picking players there.
reposted-link = It is [here]({ $link }).
uploads-refused = Discord won’t let me upload a file here. Ask a server admin to check my Attach Files permission, and whether uploads are limited on this server.
refusal-cannot_post = I can’t post in this thread, so no lobby was opened. If it is private, add me by mentioning me here. If it is locked, unlock it. Then try again.
closed-cannot_post = The bot could not post in its thread.

## In place of a message that could not be drawn

plain-lobby = ⚠️ I can’t show this lobby, but its buttons work.
plain-prompt = ⚠️ I can’t describe this move of quest { $quest }, but its buttons work. **Record** has the game so far.
plain-result = -# ⚠️ I can’t show this part of the game here. Try **Record**.
plain-ending = ⚠️ The game is over, but I can’t show its ending. Try **Debrief**.
dm-plain = { $channel } · Quest { $quest } · There is something for you that I can’t show here. Press My role, or go to the table.
roles-late = 📬 Discord is slowing my DMs, so some roles come late. Press **My role** to see yours now.
refusal-not_invited = This server has my commands, but I am not in it, so I can’t post. Somebody with Manage Server can [add me](<{ $link }>).
