### How each knight talks. Every voice needs at least one line of each mood; a fact follows or comes before it.

# For a seat that a knight has given up, and for records
voice =
    .suspect-1 = I suspect { $name }.
    .trust-1 = I trust { $name }.
    .defend-1 = I am Good, { $name }.
    .aside-1 = That is my view.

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
    .aside-1 = Do keep up.
    .aside-2 = You may thank me later.
    .aside-3 = Somebody has to think here.
    .aside-4 = Any complaints? Keep them.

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
    .aside-1 = May it end well.
    .aside-2 = I have searched my heart.
    .aside-3 = The truth will out.
    .aside-4 = Let us be patient.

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
    .aside-1 = I hope that is all right.
    .aside-2 = I mean no offence.
    .aside-3 = Do say if you disagree.
    .aside-4 = I only want us to win.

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
    .aside-1 = By your leave.
    .aside-2 = On my honour.
    .aside-3 = I am at the table’s service.
    .aside-4 = With the court’s permission.

# Blunt
voice-lynette =
    .suspect-1 = It is { $name }. Next.
    .suspect-2 = { $name }. Obviously.
    .suspect-3 = Keep { $name } off the teams.
    .trust-1 = { $name } is fine.
    .trust-2 = { $name }. No speech needed.
    .trust-3 = I back { $name }.
    .defend-1 = Nonsense, { $name }.
    .defend-2 = No, { $name }. Try again.
    .defend-3 = You are wasting time, { $name }.
    .aside-1 = Get on with it.
    .aside-2 = Simple.
    .aside-3 = Enough said.
    .aside-4 = Moving on.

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
    .aside-1 = This is exciting!
    .aside-2 = We can do this!
    .aside-3 = Did I get that right?
    .aside-4 = Onward!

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
    .aside-1 = Who will argue?
    .aside-2 = To arms!
    .aside-3 = I have spoken!
    .aside-4 = No more dithering!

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
    .aside-1 = Mark my words.
    .aside-2 = You will see, dears.
    .aside-3 = I was not born yesterday.
    .aside-4 = All in good time.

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
    .aside-1 = I have counted twice.
    .aside-2 = It is all in the Record.
    .aside-3 = One step at a time.
    .aside-4 = So much for the facts.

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
    .aside-1 = But what does a fool know?
    .aside-2 = Hold your applause.
    .aside-3 = I am here all week.
    .aside-4 = Ta-da!
