### Model-translated from English; not checked by a native speaker.

button-say = Sagen…
say-title =
    ### Sag es dem Tisch
    -# Wahr oder nicht. Alle sehen es, und Computer wägen es ab.
say-good = Diese Person ist Gut…
say-evil = Diese Person ist Böse…
say-character = Ich bin…
say-card = Meine Karte bei Quest { $quest } war…
say-team = Nehmt dieses { $count }er-Team…
say-ask_trust = 🤖 fragen: Wem vertraust du?
say-ask_vote = 🤖 fragen: Warum so abgestimmt?
say-ask_team = 🤖 fragen: Welches Team?
say-done =
    { $statement }
    -# Der Tisch hat dich gehört.

event-said = 💬 { $actor }: *„{ $line }“*
    .character = 💬 { $actor } behauptet, **{ $word }** zu sein.
    .card = 💬 { $actor } behauptet, bei Quest { $quest } **{ $word }** gespielt zu haben.
    .team = 💬 { $actor } wünscht sich dieses Team: **{ $seats }**.
    .ask_trust = 💬 { $actor } fragt { $seats }: Wem vertraust du?
    .ask_vote = 💬 { $actor } fragt { $seats }: Warum hast du so abgestimmt?
    .ask_team = 💬 { $actor } fragt { $seats }: Welches Team würdest du nehmen?
reason = 💬 *„{ $line }“*
of-last-vote = Zum Team vor diesem:
of-earlier-vote = Zum letzten Team, über das wir abgestimmt haben:
would-take = Ich würde { $seats } nehmen.
myself = mich

refusal-bad_statement = „{ $text }“ lässt sich an diesem Tisch nicht sagen.
refusal-nothing_to_say = Gerade gibt es keine solche Quest oder Abstimmung und kein solches Team.
refusal-too_many_statements = Deine { $most } Aussagen für diese Quest sind verbraucht. Sag den Rest im Chat.
refusal-ask_in_chat = Hier antworten nur Computer. Menschen fragst du im Chat.
refusal-may_not_speak = Du bist auf diesem Server im Timeout oder kein Mitglied mehr, daher kann ich das nicht weitergeben. Deine Züge kannst du weiter machen.
refusal-speak_in_channel = Ich konnte das nicht beim Server prüfen. Nutze **Sagen…** am Tisch.

settings-level = Wie Computer spielen
level-expert = Computer: Profi
    .short = Sie spielen auf Sieg.
level-casual = Computer: locker
    .short = Sie spielen wie Menschen.

debrief-said =
    { $verdict ->
        [true] ✅ { $statement }
        [lie] 🤥 { $statement } **Gelogen.**
        [guess] 🎲 { $statement } Falsch geraten.
        [mistake] 🙈 { $statement } Ein ehrlicher Irrtum.
       *[none] 💬 { $statement }
    }
debrief-review = Die Analyse des Computers
    .short = Analyse
review-turns = ### Was den Verdacht am meisten verschob
review-turn =
    { $result ->
        [success] 🏆 **Quest { $quest } gelang** mit { $team }.
        [fail] 💀 **Quest { $quest } scheiterte** mit { $team }.
       *[rejected] 🗳️ **Quest { $quest }, Vorschlag { $proposal }** kam nicht durch: { $team }.
    }
    > { $name }: von { $before } auf **{ $after }**.
review-targets = ### Wer wie Merlin wirkte
review-target = **{ $share }** · { $name } · { $character }
review-hidden =
    -# Kein einzelner Zug hat Merlin verraten.
review-tell =
    🧙 **Was Merlin am meisten verriet**, von { $before } auf { $after }:
    > { $move }
review-move =
    { $act ->
        [led] Der Vorschlag, { $team } auf Quest { $quest } zu schicken.
        [approved] Die Stimme für { $team } bei Quest { $quest }.
        [unvoted] Quest { $quest }, zu der { $team } ohne Abstimmung loszogen.
       *[rejected] Die Stimme gegen { $team } bei Quest { $quest }.
    }

fact-failed-twice =
    .a = { $name } war bei mehr als einer gescheiterten Quest dabei.
    .b = Mit { $name } im Team scheitern immer wieder Quests.
    .c = Mehr als eine Quest ist gescheitert, und { $name } war dabei.
fact-led-failed =
    .a = { $name } hat das Team für Quest { $quest } gewählt, war dabei, und sie ist gescheitert.
    .b = { $name } ist bei Quest { $quest } mit dem selbst gewählten Team gescheitert.
    .c = { $name } hat Quest { $quest } ins Verderben geführt.
fact-rode-failed =
    .a = { $name } war bei Quest { $quest } dabei, und sie ist gescheitert.
    .b = Quest { $quest } ist mit { $name } im Team gescheitert.
    .c = Jemand hat Quest { $quest } scheitern lassen, und { $name } war dabei.
fact-doubt =
    .a = Beweise habe ich noch keine.
    .b = Bisher ist es nur ein Gefühl.
fact-rode-well =
    .a = { $name } war bei Quest { $quest } dabei, und sie ist gelungen.
    .b = Quest { $quest } lief gut mit { $name } im Team.
    .c = { $name } hat geholfen, Quest { $quest } zu bestehen.
fact-opposed-failed =
    .a = { $name } hat gegen das Team gestimmt, mit dem Quest { $quest } gescheitert ist.
    .b = { $name } war gegen das Team von Quest { $quest }, und sie ist gescheitert.
fact-clean =
    .a = { $name } war bei keiner gescheiterten Quest dabei.
    .b = Mit { $name } im Team ist keine Quest gescheitert.
fact-faith =
    .a = Viele Anhaltspunkte habe ich nicht.
    .b = Das ist geraten, mehr nicht.
    .c = Beweisen kann ich es nicht.
fact-own-company =
    .a = Ich war bei Quest { $quest } nicht allein: Seht euch { $seats } an.
    .b = Bei Quest { $quest } war ich mit { $seats } unterwegs.
    .c = Fragt doch { $seats } nach Quest { $quest }.
fact-own-rode-well =
    .a = Ich war bei Quest { $quest } dabei, und sie ist gelungen.
    .b = Quest { $quest } lief gut mit mir im Team.
fact-own-opposed-failed =
    .a = Ich habe gegen das Team gestimmt, mit dem Quest { $quest } gescheitert ist.
    .b = Ich war gegen das Team von Quest { $quest }, und sie ist gescheitert.
fact-own-clean =
    .a = Ich war bei keiner gescheiterten Quest dabei.
    .b = Mit mir im Team ist keine Quest gescheitert.
fact-own-faith =
    .a = Schickt mich auf eine Quest, dann seht ihr es.
    .b = Messt mich daran, wie ich spiele.
fact-no-tainted =
    .a = Ich war dagegen: Quest { $quest } ist mit { $seats } im Team gescheitert.
    .b = Ich habe abgelehnt. Quest { $quest } ist gescheitert, und zwar mit { $seats }.
    .c = Nach Quest { $quest } wollte ich { $seats } nicht noch mal losschicken.
fact-no-doubt =
    .a = Ich war dagegen, obwohl ich im Team war: Der Begleitung habe ich nicht getraut.
    .b = Ich war im Team, aber beim Rest unsicher, also war ich dagegen.
fact-no-left-out =
    .a = Ich war dagegen: Ich war nicht im Team und kann nur für mich bürgen.
    .b = Ich war nicht im Team, also habe ich abgelehnt.
    .c = Ich war dagegen. Ein Team ohne mich ist riskanter.
fact-yes-fifth =
    .a = Ich war dafür: Es war der fünfte Vorschlag.
    .b = Es war der letzte Vorschlag, also war ich dafür.
fact-yes-own =
    .a = Ich war dafür: Es war mein eigenes Team.
    .b = Ich habe es gewählt, also war ich dafür.
fact-yes-aboard =
    .a = Ich war dafür: Ich war im Team und weiß, wo ich stehe.
    .b = Ich war im Team, also war ich dafür.
    .c = Ich war dafür. Mit mir war ein Platz sicher.
fact-yes-clean =
    .a = Ich war dafür: Niemand von ihnen war bei einer gescheiterten Quest dabei.
    .b = Keine gescheiterte Quest sprach gegen sie, also war ich dafür.
fact-yes-chance =
    .a = Ich war dafür, um zu sehen, was sie tun.
    .b = Ich war dafür: Vom Reden allein lernen wir wenig.
    .c = Ich war dafür. Das nächste Team hätte schlechter sein können.
fact-team-first =
    .a = Noch hat uns keine Quest etwas verraten.
    .b = Irgendwo müssen wir ja anfangen.
    .c = Eine Quest lehrt uns mehr als alles Reden.
    .d = Noch sind alle unbeschriebene Blätter.
fact-team-kept =
    .a = Quest { $quest } ist gelungen, also behalte ich ihr Team.
    .b = Das Team von Quest { $quest } hat sich bewährt und bleibt.
    .c = Quest { $quest } ist gelungen, darauf baue ich auf.
fact-team-clean =
    .a = Niemand hier war bei einer gescheiterten Quest dabei.
    .b = Gegen diese Leute spricht keine gescheiterte Quest.
    .c = Ich meide alle, die bei einer gescheiterten Quest dabei waren.
fact-team-without =
    .a = Quest { $quest } ist gescheitert, also diesmal ohne { $seats }.
    .b = Nach Quest { $quest } lasse ich { $seats } draußen.
    .c = Nach Quest { $quest } ist kein Platz für { $seats }.
fact-team-hunch =
    .a = Etwas Besseres sehe ich nicht.
    .b = Beweise habe ich keine, aber ich würde es mit diesem Team versuchen.
    .c = Dieses Risiko würde ich eingehen.
