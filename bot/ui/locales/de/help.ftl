### Model-translated from English; not checked by a native speaker.

help-title = ## So geht Avalon
help-title-table = ### So geht es an diesem Tisch
help-sides = Alle sind insgeheim **Gut** oder **Böse**. Die Bösen sind in der Unterzahl,
    .if-not-hidden_evil-or-not-table = kennen aber einander.
    .if-hidden_evil-and-table = und vielleicht kennen sich nicht alle.
    .if-extended = Welche Charaktere dabei sind, ist geheim.
help-steps =
    1. Der **Anführer** schlägt ein Team für eine Quest vor.
    2. Alle **stimmen ab**. Ohne Mehrheit führt die nächste Person.
    3. Das Team spielt verdeckt **Karten**. Ein Fehlschlag, den nur die Bösen haben, lässt die Quest scheitern.
    .if-from_7 = Bei Quest 4 braucht es zwei.
    .if-not-table = Ab sieben Spielern braucht es bei Quest 4 zwei.
    .if-magic-and-table = Magie dreht ein Ergebnis um.
    .if-reversal = Umkehr kann ein Ergebnis umdrehen.
help-evil-wins =
    .if-not-no_fifth_vote = 🗡️ **Böse gewinnt** mit drei gescheiterten Quests oder fünf abgelehnten Teams in Folge.
    .if-no_fifth_vote = 🗡️ **Böse gewinnt** mit drei gescheiterten Quests. Nach vier abgelehnten Teams zieht das fünfte ohne Abstimmung los.
    .if-redemption = Artus kann eine frühe Niederlage abwenden.
help-good-wins = 🛡️ **Gut gewinnt** mit drei gelungenen Quests.
    .if-dagger-and-table = Doch dann haben die Bösen einen Versuch mit dem Dolch und gewinnen, wenn sie { $targets } benennen.
    .if-not-table = Doch **Merlin**, der die Bösen sieht, muss unerkannt bleiben: Trifft ihn danach ihr Dolch, gewinnt Böse doch noch.
    .if-merlin-and-table = Merlin sieht die Bösen und muss das verbergen.
    .if-rogues-and-table = Ein Schurke kann den Sieg seiner Seite für sich allein holen.
help-talk = 💬 Bluffe, so viel du willst, aber zeig nie deine Rolle.
button-back-to-help = Zurück zur Anleitung
button-all-rules = Alle Regeln

help-everything =
    ## Die Regeln
    Wähle einen Charakter, eine Karte oder eine Regel, und ich erkläre sie dir.
help-topic = ### { $name }
help-card = 🎴 **{ $name }**: { $about }
help-option = 📜 **{ $name }**: { $about }
help-goal = 🎯 { $goal }
help-owners = -# Wer sie spielt: { $words }
help-member = - **{ $name }** · { $short }
help-not-in-play = -# An diesem Tisch nicht im Spiel.
help-version-avalon = **In den üblichen Regeln**
help-version-extended = **In den erweiterten Regeln**
help-group-characters = Charaktere…
help-group-play = Regeln und Strategie…
help-group-good = Gute Charaktere…
help-group-evil = Böse Charaktere…
help-group-rules = Regeln, Module und Optionen…
help-group-cards = Karten und Marker…
help-group-extended = Die erweiterten Regeln…

topic-basics = Anleitung
about-basics =
    .short = Das ganze Spiel auf einen Blick.
topic-teams = Anführer und Team
about-teams = Der Anführer schlägt ein Team in der Größe vor, die die Quest verlangt, mit oder ohne sich selbst. Der erste Anführer wird ausgelost, und nach jeder Ablehnung und jeder Quest wandert die Führung einen Platz weiter.
    .if-lead_to_victory-and-table = Mit „Führe zum Sieg“ übernimmt man sie außer der Reihe.
    .if-trapper-and-table = Der Fallensteller macht jedes Team um eins größer.
    .short = Wer ein Team vorschlägt und wie die Führung weiterwandert.
topic-voting = Abstimmung
about-voting = Alle stimmen geheim über jedes Team ab und dürfen ihre Stimme ändern, bis alle abgestimmt haben. Dann werden die Stimmen mit Namen gezeigt. Mehr als die Hälfte muss dafür sein; Gleichstand heißt abgelehnt.
    .if-not-no_fifth_vote = Nach einer Ablehnung führt die nächste Person, und bei fünf in Folge gewinnt Böse.
    .if-no_fifth_vote = Nach einer Ablehnung führt die nächste Person, und nach vier in Folge zieht das nächste Team ohne Abstimmung los.
    .if-charge-and-table = Wer „Attacke!“ hat, stimmt zuerst und offen ab.
    .if-king_returns-and-table = „Der König kehrt zurück“ kann ein angenommenes Team kippen.
    .short = Mehr als die Hälfte muss dafür sein; Gleichstand heißt abgelehnt.
topic-hammer = Der fünfte Vorschlag
about-hammer = Der fünfte Vorschlag einer Quest heißt auch Hammer.
    .if-not-no_fifth_vote = Über ihn wird wie sonst abgestimmt, aber wird er abgelehnt, gewinnt Böse sofort. Die Guten stimmen also dafür und achten vorher darauf, wer ihn machen würde. Bei jeder Quest wird neu gezählt.
    .if-no_fifth_vote = An diesem Tisch wird nicht über ihn abgestimmt: Das Team des Anführers zieht sofort los. Achte also darauf, wer ihn machen würde, bevor du ein Team ablehnst. Bei jeder Quest wird neu gezählt.
    .if-king_returns-and-table-and-not-no_fifth_vote = „Der König kehrt zurück“ zählt als Ablehnung und kann die fünfte sein.
    .if-king_returns-and-no_fifth_vote = „Der König kehrt zurück“ zählt als Ablehnung, kann aber das fünfte Team nicht kippen.
    .short = Der Hammer: Wird er abgelehnt, gewinnt Böse.
    .short-if-no_fifth_vote = Der Hammer: Sein Team zieht ohne Abstimmung los.
topic-quests = Quests
about-quests = Es gibt bis zu fünf Quests. Jedes Mitglied eines angenommenen Teams spielt verdeckt eine Karte, und der Tisch erfährt, wie viele von jeder Art gezählt haben. Ein Fehlschlag lässt die Quest scheitern.
    .if-from_7 = Bei Quest 4 braucht es zwei.
    .if-not-table = Ab sieben Spielern braucht es bei Quest 4 zwei.
    .if-magic-and-table = Eine Magie dreht das Ergebnis danach um.
    .if-reversal = Umkehr kann das Ergebnis danach umdrehen.
    .if-messengers-and-table = Botschaften können bei Quest 5 einen Fehlschlag hinzufügen oder entfernen.
    .if-betrayal = Ein Verrat kann eine gelungene Quest 4 scheitern lassen.
    .short = Wie die Karten über eine Quest entscheiden.
topic-claims = Behauptungen
topic-strategy = Strategie
about-strategy = **Bist du Gut**, achte auf die Stimmen ebenso wie auf die Karten: Wer war für ein gescheitertes Team, ohne selbst dabei zu sein?
    .if-not-no_fifth_vote = Lehne Teams ab, an denen du zweifelst, aber nie das fünfte. **Bist du Böse**, stimme ab und rede wie die Guten, und vermeide zwei Fehlschläge, wo einer reicht.
    .if-no_fifth_vote = Lehne Teams ab, an denen du zweifelst, außer du zweifelst noch mehr am fünften Anführer. **Bist du Böse**, stimme ab und rede wie die Guten, und vermeide zwei Fehlschläge, wo einer reicht.
    .if-merlin = **Merlin** sollte sanft lenken, denn wer zu oft recht hat, fällt auf. Die anderen Guten können den Dolch auf sich ziehen, indem sie sicher auftreten.
    .if-dagger = Die Bösen sollten das ganze Spiel darauf achten, wer zu viel zu wissen scheint.
    .short = Ein paar erste Ideen für jede Seite.
topic-big_box = Big Box
about-big_box = Die Big Box ist die Avalon-Ausgabe mit vielen weiteren Charakteren und Modulen. Ihre Vorlage ergänzt eine klassische Grundlage um ein bis drei davon, passend zur Spielerzahl. Der Host kann sie unter „Einstellungen“ auch einzeln wählen.
    .short = Mehr Charaktere und Module, und die Vorlage, die sie mischt.

also-basics = Regeln, Hilfe, gewinnen, Sieg, Ziel, Überblick, Einstieg, Anfänger, Gut, Böse, Seiten
also-teams = Anführer, Team, Vorschlag, vorschlagen, Führung, Krone, Teamgröße
also-voting = Stimme, Stimmen, abstimmen, dafür, dagegen, ablehnen, Ablehnung, Gleichstand, Mehrheit
also-hammer = Hammer, fünfter Vorschlag, fünfter, 5. Vorschlag, fünf Ablehnungen
also-no_fifth_vote = Hausregel, Hausregeln, erzwungenes Team
also-quests = Quest, Mission, Karten, zwei Fehlschläge, Quest 4
also-claims = Behauptung, behaupten, sagen, reden, bluffen, lügen, beschuldigen
also-strategy = Tipps, Taktik, Ratschläge
also-extended = THavalon, geheime Besetzung
also-lancelots = Lancelot, Lanzelot
also-messengers = Bote, Botschaft, Botschaften, Verstärkung
also-lovers = Liebende, Verliebte
also-sorcerers = Magier, Hexer
also-rogues = Schurke, Teilsieg
also-plots = Intrige, Intrigenkarte
also-dagger = Dolch, Attentat, meucheln
also-loyalty = Gesinnung, Prüfung, Loyalität
also-servant = Diener, loyaler Diener, Diener von Artus
also-minion = Mordreds Scherge, Spion
also-untrustworthy_servant = Anwerbung, anwerben
also-allegiance = Wechsel, kein Wechsel, Treuekarte
also-trapper = Falle
also-excalibur = Schwert

help-unknown = Ich kenne keinen Charakter, keine Karte und keine Regel namens „{ $typed }“.
help-did-you-mean = Meintest du etwas davon?
topic-board = Das Spielbrett lesen
also-board = Legende, Bild, Brett, Symbole, Zeichen, Icons
about-board =
    Jede Zeile ist eine Person, jede Spalte eine Quest. Die breite Spalte ist die laufende Quest, mit einem Feld für jeden Vorschlag.
    - Eine Zahl im Ring ist die Teamgröße einer Quest.
    - Ein Pokal heißt gelungen, ein roter Totenkopf gescheitert. Die Zahl darunter zählt die Fehlschläge. Ein goldener Pfeil heißt, dass eine Regel das Ergebnis umgekehrt hat.
    - Ein Schild markiert ein Teammitglied, eine Krone den Anführer. Blasse Kronen zeigen, wer als Nächstes führt, und der Hammer, wer den fünften Vorschlag machen würde.
    - Ein Haken ist eine Stimme dafür, ein Kreuz eine dagegen.
    - Ein rundes Abzeichen ist ein Marker. Die Zeile ganz unten nennt seinen Namen.
    .short = Was die Zeichen im Bild bedeuten.
help-commands = -# `/avalon new` öffnet eine Lobby · `/avalon solo` spielt in deinen DMs gegen Computer · `/avalon rules` erklärt jeden Begriff
help-commands-table = -# `/avalon rules` erklärt jeden Begriff.
about-claims = Alle dürfen jederzeit alles sagen, ob wahr oder nicht, aber niemand darf die eigene Rolle zeigen. Mit **Sagen…** gibst du etwas zu Protokoll: die Seite einer Person, wer du bist, was du gespielt hast, was du von einem Team hältst, oder eine Frage an einen Computer. Du kannst es auch tippen und mich dabei erwähnen. Computer wägen ab, was im Protokoll steht, und antworten. Pro Quest kannst du 5 Personen Gut oder Böse nennen und 10 andere Dinge sagen.
    .short = Dem Tisch sagen, was du denkst, fürs Protokoll.
