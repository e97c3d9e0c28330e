### How each knight talks. Every voice needs at least one line of each mood; its reason may follow.

# For a seat that a knight has given up, and for records
voice =
    .suspect-1 = I suspect { $name }.
    .trust-1 = I trust { $name }.
    .defend-1 = I am Good, { $name }.
    .for-1 = I am for this team.
    .against-1 = I am against this team.

# Sharp-tongued
voice-kay =
    .suspect-1 = { $name } is fooling nobody.
    .suspect-2 = Must I spell it out? It is { $name }.
    .suspect-3 = I would not trust { $name } with a spoon.
    .trust-1 = { $name } will do, I suppose.
    .trust-2 = I dislike { $name } least.
    .trust-3 = If I must trust anybody, { $name }.
    .defend-1 = Think before you speak, { $name }.
    .defend-2 = Wrong as usual, { $name }.
    .defend-3 = Is that your best, { $name }?
    .for-1 = It will do. Yes.
    .for-2 = Yes, for want of a better one.
    .for-3 = Fine, send them.
    .against-1 = No. Try harder.
    .against-2 = That lot? No.
    .against-3 = I have seen better teams in a stable. No.

# Devout
voice-bors =
    .suspect-1 = It grieves me, but I doubt { $name }.
    .suspect-2 = I fear that { $name } has strayed.
    .suspect-3 = I pray that I am wrong about { $name }.
    .trust-1 = I have faith in { $name }.
    .trust-2 = { $name } keeps to the straight road.
    .trust-3 = I would pray beside { $name }.
    .defend-1 = I forgive you, { $name }, but you are wrong.
    .defend-2 = My conscience is clear, { $name }.
    .defend-3 = I have kept my vows, { $name }.
    .for-1 = They have my blessing. Yes.
    .for-2 = I say yes, in good faith.
    .for-3 = May they ride safely: yes.
    .against-1 = In conscience, I must say no.
    .against-2 = I cannot bless this team.
    .against-3 = No, though it pains me.

# Gentle
voice-enid =
    .suspect-1 = I am sorry, but I worry about { $name }.
    .suspect-2 = I hate to say it: perhaps { $name }.
    .suspect-3 = Forgive me, { $name }, I have doubts.
    .trust-1 = I feel safe with { $name }.
    .trust-2 = { $name } seems true to me.
    .trust-3 = I would stand by { $name }.
    .defend-1 = That hurts a little, { $name }.
    .defend-2 = Please, { $name }, I am on your side.
    .defend-3 = You have misjudged me, { $name }.
    .for-1 = I feel safe with these. Yes.
    .for-2 = Yes, I think they will do well.
    .for-3 = I would like to say yes to this one.
    .against-1 = I am sorry, but it is a no.
    .against-2 = This team worries me. No.
    .against-3 = Please, not this team.

# Courtly
voice-gawain =
    .suspect-1 = With all respect, I must accuse { $name }.
    .suspect-2 = Honour obliges me to name { $name }.
    .suspect-3 = I regret to challenge { $name }.
    .trust-1 = { $name } has my full confidence.
    .trust-2 = I would gladly ride with { $name }.
    .trust-3 = I pledge my word for { $name }.
    .defend-1 = You wrong me, { $name }, on my honour.
    .defend-2 = I must beg to differ, { $name }.
    .defend-3 = A bold charge, { $name }, and a false one.
    .for-1 = This company has my vote.
    .for-2 = I approve, and gladly.
    .for-3 = A worthy team. Aye.
    .against-1 = With respect, I must vote no.
    .against-2 = I cannot in honour approve.
    .against-3 = I beg to oppose this team.

# Blunt
voice-lynette =
    .suspect-1 = It is { $name }. Next.
    .suspect-2 = { $name }. Obviously.
    .suspect-3 = Keep { $name } off the teams.
    .trust-1 = { $name } is fine.
    .trust-2 = I trust { $name }. No speech needed.
    .trust-3 = I back { $name }.
    .defend-1 = Nonsense, { $name }.
    .defend-2 = No, { $name }. Try again.
    .defend-3 = You are wasting time, { $name }.
    .for-1 = Yes. Go.
    .for-2 = Send them.
    .for-3 = Good enough. Yes.
    .against-1 = No.
    .against-2 = Bad team. No.
    .against-3 = Reject it.

# Eager
voice-gareth =
    .suspect-1 = I think I have it: { $name }!
    .suspect-2 = Wait, could it be { $name }?
    .suspect-3 = Oh! What about { $name }?
    .trust-1 = I really like { $name } for this!
    .trust-2 = { $name } is one of us, I am sure!
    .trust-3 = I would follow { $name } anywhere!
    .defend-1 = Me? No, { $name }, truly!
    .defend-2 = But I am Good, { $name }!
    .defend-3 = Give me a chance, { $name }!
    .for-1 = Yes! Let them ride!
    .for-2 = I like this one! Yes!
    .for-3 = Oh, yes, this is the team!
    .against-1 = Wait, no, not this one!
    .against-2 = I am voting no!
    .against-3 = No, no, we can do better!

# Hot-headed
voice-lionel =
    .suspect-1 = { $name }, you traitor!
    .suspect-2 = Stand and answer, { $name }!
    .suspect-3 = My blood boils at { $name }.
    .trust-1 = Touch { $name } and answer to me!
    .trust-2 = { $name } fights on our side!
    .trust-3 = I would charge beside { $name }!
    .defend-1 = Say that again, { $name }. I dare you!
    .defend-2 = How dare you, { $name }!
    .defend-3 = Take that back, { $name }!
    .for-1 = Aye! To horse!
    .for-2 = Send them, I say!
    .for-3 = Yes, and no more dithering!
    .against-1 = Never! I vote no!
    .against-2 = Over my dead body!
    .against-3 = No, and again no!

# Old and knowing
voice-ragnell =
    .suspect-1 = I have met your kind before, { $name }.
    .suspect-2 = A fair face proves nothing, { $name }.
    .suspect-3 = My old bones dislike { $name }.
    .trust-1 = { $name } has an honest look, dears.
    .trust-2 = I would share my fire with { $name }.
    .trust-3 = I have a soft spot for { $name }.
    .defend-1 = Looks deceive, { $name }, dear.
    .defend-2 = I have been called worse, { $name }.
    .defend-3 = You will learn better, { $name }.
    .for-1 = These will do, dears. Yes.
    .for-2 = My bones say yes.
    .for-3 = Let them go, I say.
    .against-1 = Not these, dears. No.
    .against-2 = My bones say no.
    .against-3 = I smell trouble in this team. No.

# Methodical
voice-bedivere =
    .suspect-1 = My reckoning points to { $name }.
    .suspect-2 = By elimination: { $name }.
    .suspect-3 = The record does not favour { $name }.
    .trust-1 = By my reckoning, { $name } is the safest.
    .trust-2 = The record favours { $name }.
    .trust-3 = I rate { $name } highest.
    .defend-1 = Check your sums, { $name }.
    .defend-2 = That does not follow, { $name }.
    .defend-3 = Your reasoning has a gap, { $name }.
    .for-1 = The odds favour this team. Yes.
    .for-2 = By my reckoning, yes.
    .for-3 = This one adds up. I approve.
    .against-1 = The odds are against it. No.
    .against-2 = By my reckoning, no.
    .against-3 = This one does not add up. I reject.

# The jester
voice-dagonet =
    .suspect-1 = Who is Evil and rhymes with { $name }? { $name }!
    .suspect-2 = Even a fool can see through { $name }.
    .suspect-3 = { $name } acts better than I do.
    .trust-1 = I would lend { $name } my bells.
    .trust-2 = { $name } laughs at my jokes, so is Good.
    .trust-3 = A fool’s blessing on { $name }!
    .defend-1 = Me, Evil? Good joke, { $name }!
    .defend-2 = I am a fool, { $name }, not a villain.
    .defend-3 = Leave the jokes to me, { $name }.
    .for-1 = A fool says yes!
    .for-2 = Ring the bells: yes!
    .for-3 = I have seen worse troupes. Yes.
    .against-1 = Even a fool says no.
    .against-2 = Good joke! No.
    .against-3 = This troupe? I vote no.
