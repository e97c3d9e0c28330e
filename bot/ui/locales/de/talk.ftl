### Model-translated from English; not checked by a native speaker.

button-say = Sagen…
say-title =
    ### Sag es dem Tisch
    -# Wahr oder nicht. Alle sehen es, und Computer wägen es ab. Du kannst mich auch erwähnen und es schreiben.
say-team = Nehmt diese, bis zu { $count }…
say-ask = Einen Computer fragen…
say-ask-title = ### Frag { $name }
say-ask-pick = Wähle eine Frage
say-option =
    .trust = Ich vertraue { $name }
    .good = { $name } ist sicher Gut
    .own-good = Ich bin Gut
    .suspect = Ich verdächtige { $name }
    .evil = { $name } ist sicher Böse
    .own-evil = Ich bin Böse
    .ask_trust = Wem vertraust du?
    .ask_suspect = Wen verdächtigst du?
    .ask_about = Was hältst du von { $name }?
    .ask_character = Wer bist du?
    .ask_vote = Warum hast du so abgestimmt?
    .ask_team = Welches Team würdest du nehmen?
button-say-team = Ich bin für dieses Team
button-say-against = Ich bin dagegen
say-good = Diese Person ist Gut…
say-evil = Diese Person ist Böse…
say-character = Ich bin…
say-card = Meine Karte bei Quest { $quest } war…
say-done =
    { $statement }
    -# Der Tisch hat dich gehört.

button-tell = Dem Tisch sagen
button-unsay = Missverstanden? Zurücknehmen
typed-confirm = Das hat noch niemand gehört. Soll ich es allen in { $channel } sagen?
typed-taken-back = ↩️ { $name } hat das zurückgenommen.
typed-undone = Zurückgenommen. Computer zählen es nicht mehr.
opening-type = -# 💬 Um mit den Computern zu reden, erwähne mich und schreib los, oder nutze **Sagen…**.
lobby-hears-chat = -# 👂 Während des Spiels lese ich alles, was die Mitspielenden hier schreiben, damit die Computer es hören. Den Text speichere ich nicht.
server-hears-mentions = Am Tisch höre ich nur Nachrichten, die mich erwähnen.
server-hears-all = Am Tisch höre ich alles, was die Mitspielenden schreiben. Jede Lobby weist darauf hin.
button-hear-all = Ganzen Tisch-Chat hören
button-hear-mentions = Nur Erwähnungen hören
status-computer-waits = ⏳ { $name } entscheidet { $when } oder sobald alle Menschen **Empfehlen** genutzt haben.

event-said = 💬 { $statement }
    .voiced = 💬 { $actor }: *„{ $line }“*
reported =
    .good = { $actor } erklärt { $seats } für **Gut**.
    .evil = { $actor } erklärt { $seats } für **Böse**.
    .own-good = { $actor } behauptet, **Gut** zu sein.
    .own-evil = { $actor } behauptet, **Böse** zu sein.
    .trust = { $actor } **vertraut** { $seats }.
    .suspect = { $actor } **verdächtigt** { $seats }.
    .unsure = { $actor } ist sich bei { $seats } unsicher.
    .character = { $actor } behauptet, **{ $word }** zu sein.
    .card = { $actor } behauptet, bei Quest { $quest } **{ $word }** gespielt zu haben.
    .team = { $actor } wünscht sich **{ $seats }** im Team.
    .approve = { $actor } ist **für** das Team aus { $seats }.
    .against = { $actor } ist **dagegen**, { $seats } zu schicken.
    .defend = { $actor } weist den Vorwurf von { $seats } zurück.
    .explain = { $actor } steht zur eigenen Stimme.
    .take_back = { $actor } nimmt eine Aussage zurück.
    .ask_trust = { $actor } fragt { $seats }: Wem vertraust du?
    .ask_suspect = { $actor } fragt { $seats }: Wen verdächtigst du?
    .ask_about = { $actor } fragt { $seats }: Was hältst du von { $about }?
    .ask_character = { $actor } fragt { $seats }: Wer bist du?
    .ask_vote = { $actor } fragt { $seats }: Warum hast du so abgestimmt?
    .ask_team = { $actor } fragt { $seats }: Welches Team würdest du nehmen?
of-earlier-vote = Zur Abstimmung über { $seats }:
voted-yes = Ich war dafür.
voted-no = Ich war dagegen.
myself = mich
me = mich

refusal-bad_statement = „{ $text }“ lässt sich an diesem Tisch nicht sagen.
refusal-nothing_to_say = Gerade gibt es keine solche Quest oder Abstimmung und kein solches Team.
refusal-too_many_statements = Deine { $most } Aussagen für diese Quest sind verbraucht. Sag den Rest im Chat.
refusal-not_understood = Das habe ich nicht verstanden. Versuch „Ich verdächtige { $name }“, „Nehmt mich und { $name }“ oder „Wem vertraust du?“.
refusal-no_text = Discord hat mir den Text dieser Nachricht vorenthalten. Erwähne mich, die App, und nicht die Rolle mit meinem Namen.
refusal-typed_too_long = Das ist mir zu lang. Bleib bei höchstens { $most } Zeichen.
refusal-nothing_to_hear = Ich höre nur während eines Spiels zu. `/avalon new` öffnet eins, und `/avalon help` erklärt es.
refusal-not_your_words = Nur wer es gesagt hat, kann es zurücknehmen.
refusal-too_late_to_take_back = Das Spiel ist schon weiter, also bleibt es stehen. Du kannst jetzt etwas anderes sagen.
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

line-would-take =
    .a = Ich würde { $seats } nehmen.
    .b = In mein Team nähme ich { $seats }.
    .c = Ich würde { $seats } schicken.
    .d = Warum nicht { $seats } nehmen?
    .e = Meine Wahl fällt auf { $seats }.
line-would-not-take =
    .a = Ich würde { $seats } nicht mehr nehmen.
    .b = Ich bin doch nicht für { $seats }.
line-own-team =
    .a = Hier ist mein Team.
    .b = Genau dieses Team will ich.
    .c = Ich stehe zu diesem Team.
line-changed =
    .a = Ich habe meine Meinung geändert.
    .b = Ich nehme zurück, was ich gesagt habe.
    .c = Ich sehe das jetzt anders.
line-own-good =
    .a = Ich bin Gut, und mehr sage ich nicht.
    .b = Auf Artus’ Seite. Den Rest behalte ich für mich.
    .c = Ich gehöre zu den Guten. Mehr hilft nur dem Dolch.
line-unsure =
    .a = { $name } kann ich noch nicht einschätzen.
    .b = Nach allem, was ich gesehen habe, kann { $name } beides sein.
line-character =
    .a = Ich bin { $word }.
    .b = Ihr solltet es wissen: Ich bin { $word }.
line-contest =
    .a = Das stimmt nicht, { $name }. Ich bin { $word }.
    .b = Glaubt { $name } nicht: Ich bin { $word }.
fact-feeling =
    .a = Bisher ist es nur ein Gefühl.
    .b = Das ist geraten, mehr nicht.
    .c = Beweise habe ich keine.
fact-fail-with =
    .a = Quest { $quest } ist mit { $seats } gescheitert.
    .b = Jemand ließ Quest { $quest } scheitern, mit { $seats } im Team.
    .c = Denkt an Quest { $quest }: mit { $seats }, und sie ist gescheitert.
fact-fail-without =
    .a = Quest { $quest } ist ohne { $seats } gescheitert.
    .b = Als Quest { $quest } scheiterte, war das ohne { $seats }.
fact-success-with =
    .a = Quest { $quest } lief gut mit { $seats }.
    .b = Mit { $seats } im Team ist Quest { $quest } gelungen.
    .c = Bei Quest { $quest } ging mit { $seats } nichts schief.
fact-success-without =
    .a = Quest { $quest } lief gut ohne { $seats }.
    .b = Quest { $quest } haben wir ohne { $seats } gewonnen.
fact-own-fail-with =
    .a = Ich war bei Quest { $quest } nicht allein.
fact-own-fail-without =
    .a = Quest { $quest } ist ohne mich gescheitert.
    .b = Wer auch immer Quest { $quest } scheitern ließ: Ich war es nicht.
fact-own-success-with =
    .a = Ich war bei Quest { $quest } dabei, und sie ist gelungen.
    .b = Quest { $quest } lief gut mit mir.
fact-own-success-without =
    .a = Seht euch an, wie Quest { $quest } lief.
fact-picked =
    .a = { $seats } hat { $team } für Quest { $quest } gewählt.
    .b = Für Quest { $quest } entschied sich { $seats } für { $team }.
fact-own-picked =
    .a = Ich habe { $team } für Quest { $quest } gewählt.
fact-approved =
    .a = { $seats } stimmte dafür, { $team } auf Quest { $quest } zu schicken.
    .b = Bei Quest { $quest } war { $seats } für { $team }.
fact-rejected =
    .a = { $seats } stimmte dagegen, { $team } auf Quest { $quest } zu schicken.
    .b = Bei Quest { $quest } war { $seats } gegen { $team }.
fact-own-approved =
    .a = Seht, wie ich bei Quest { $quest } gestimmt habe: für { $team }.
fact-own-rejected =
    .a = Seht, wie ich bei Quest { $quest } gestimmt habe: gegen { $team }.
fact-vote =
    .a = Die Abstimmung über { $team } hat mir mehr verraten.
    .b = Inzwischen habe ich die Abstimmung über { $team } gesehen.
fact-fifth =
    .a = Es ist der fünfte Vorschlag, und mit einem Nein wäre das Spiel verloren.
    .b = Ein fünftes Team können wir nicht ablehnen.
fact-contradiction =
    .a = Erst sagte { $name } { $first }, und jetzt { $now }.
    .b = { $first } oder { $now }, { $name }? Du hast beides gesagt.
fact-heard =
    .a = Daran halte ich mich: { $statement }
    .b = Ihr habt es auch gehört: { $statement }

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
fact-yes-chance =
    .a = Ich war dafür, um zu sehen, was sie tun.
    .b = Ich war dafür: Vom Reden allein lernen wir wenig.
    .c = Ich war dafür. Das nächste Team hätte schlechter sein können.
