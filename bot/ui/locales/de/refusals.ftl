### Model-translated from English; not checked by a native speaker.

refusal-game_over = Das Spiel ist vorbei.
refusal-not_your_turn = Das ist nicht dein Zug.
refusal-wrong_move = Das Spiel wartet auf den Zug „{ $expected }“, nicht auf „{ $text }“.
refusal-pick_count =
    { $count ->
        [one] Triff genau eine Wahl.
       *[other] Wähle genau { $count } verschiedene.
    }
refusal-not_for_you = Das darfst du gerade nicht wählen. Alle sehen dieselbe Auswahl, damit sie niemanden verrät. Was dein Charakter kann, steht unter **Rolle**.
refusal-not_offered = „{ $text }“ steht nicht zur Wahl.
refusal-bad_claim = Eine Behauptung nennt eine andere Person und dazu Gut oder Böse.

refusal-barred =
    🚫 { $reason }
    -# Das hat nicht gezählt, wähle also noch mal. Alle sehen dieselbe Auswahl, damit sie niemanden verrät.
why = Das darfst du gerade nicht wählen. Was dein Charakter kann, steht unter **Rolle**.
why-yourself = Du kannst dich nicht selbst wählen.
why-not_own = { $pick } ist nicht deine Karte. Wer sie spielt: { $owners }.
why-side =
    { $count ->
        [one] Du bist { $side }, also musst du { $legal } spielen.
       *[other] Du bist { $side }, also darfst du nur { $legal } spielen.
    }
why-character =
    { $count ->
        [one] Dein Charakter muss bei jeder Quest { $legal } spielen.
       *[other] Dein Charakter darf nur { $legal } spielen.
    }
why-spent = Die Karte „{ $pick }“ hast du aufgebraucht.
why-watched = Du stehst unter Bewachung und kannst { $pick } bei dieser Quest nicht spielen.
why-brute = Du bist der Rohling, also musst du bei Quest 4 und 5 Erfolg spielen.
why-lancelot = Du bist der Lancelot, der gerade Böse ist, also musst du Fehlschlag spielen.
why-side_shows = Du bist { $side }, also musst du { $legal } zeigen.
why-character_shows = Dein Charakter muss bei jeder Prüfung { $legal } zeigen.
why-cannot_betray = Dein Charakter kann keine Quest verraten, also musst du passen.

refusal-too_many = { $side } hat bei { $players } Spielern { $seats } Plätze, aber { $count } Charaktere.
refusal-twice = Nur einmal pro Spiel möglich: { $words }.
refusal-wrong_table = Bei { $players } Spielern nicht möglich: { $words }.
refusal-needs = So nicht spielbar: { $words }. Dafür fehlt: { $needed }.
refusal-assassin_without_target = Der Attentäter braucht ein Ziel: Merlin, die Boten oder das Liebespaar.
refusal-plain_minion = Ohne { $without } ist { $words } ein einfacher Scherge.
refusal-percival_unopposed = Zu fünft macht Parzival die Guten stark. Nimm Morgana oder Mordred dazu.
refusal-only_one = { $words } können nicht beide im Spiel sein.
refusal-nobody_to_see = { $words } ist nur dabei, wenn es jemanden zu sehen gibt.
refusal-no_target = Die erweiterten Regeln brauchen Merlin oder das Liebespaar.
refusal-best_without_merlin = { $words }: für Spiele ohne Merlin gedacht.
refusal-nothing_checks = { $words }: nur von Bedeutung, wenn die Gesinnung geprüft wird. Nimm die Herrin vom See, den Regenrichter, den Kleriker oder ab sieben Spielern Intrigenkarten dazu.
refusal-small_table = Am besten ab { $players } Spielern: { $words }.

refusal-no_table = In diesem Kanal gibt es kein Spiel. Öffne eins mit `/avalon new`.
refusal-channel_taken = In diesem Kanal gibt es schon einen Tisch. `/avalon status` holt ihn nach unten; für ein zweites Spiel nimm einen Thread oder einen anderen Kanal.
refusal-unknown_table = Dieses Spiel kenne ich nicht. Öffne ein neues mit `/avalon new`.
refusal-unreadable_table = Ich kann den Spielstand nicht lesen. Wer die Berechtigung „Nachrichten verwalten“ hat, kann den Kanal mit `/avalon end` freigeben.
refusal-table_over = Dieser Tisch ist geschlossen. Öffne einen neuen mit `/avalon new`.
refusal-already_started = Dieses Spiel hat schon begonnen.
refusal-not_started = Das Spiel hat noch nicht begonnen, also hat noch niemand eine Rolle.
refusal-host_only = Das kann nur der Host oder wer die Berechtigung „Nachrichten verwalten“ hat.
refusal-already_seated = Du hast schon einen Platz.
refusal-table_full = Der Tisch ist voll: Mehr als zehn können nicht mitspielen.
refusal-no_computer = An diesem Tisch sitzt kein Computer.
refusal-which_player = Ich weiß nicht, wen du meinst. Wähle beim Tippen jemanden aus der Liste.
refusal-not_in_lobby = Du hast in dieser Lobby keinen Platz.
refusal-too_few =
    { $missing ->
        [one] Avalon braucht fünf Spieler: Einer fehlt noch, oder ein Computer füllt den Platz.
       *[other] Avalon braucht fünf Spieler: { $missing } fehlen noch, oder Computer füllen die Plätze.
    }
refusal-spectator = Du spielst hier nicht mit, darfst aber gern zuschauen.
refusal-prompt_closed = Dieser Zug ist vorbei, dein Klick hat nicht gezählt. `/avalon status` zeigt, wo das Spiel jetzt steht.
refusal-may_not_end = Das Spiel beenden kann nur der Host oder wer die Berechtigung „Nachrichten verwalten“ hat.
refusal-not_a_server = Gespielt wird in einem Kanal eines Servers, der mich hinzugefügt hat.
refusal-unknown_control = Dieses Bedienelement kenne ich nicht. `/avalon status` zeigt den Tisch, wie er jetzt ist.
refusal-claimed_already = Das hast du schon gesagt.
refusal-too_many_claims = Deine { $most } Behauptungen für diese Quest sind verbraucht. Sag den Rest im Chat.
refusal-nothing_to_export = In diesem Kanal wurde noch kein Spiel zu Ende gespielt.
refusal-too_fast = Das waren zu viele Klicks und Befehle auf einmal, der letzte **hat nicht gezählt**. Warte ein paar Sekunden.
refusal-too_many_tables = Auf diesem Server sind { $most } Tische offen, mehr geht nicht. Spielt erst einen zu Ende oder beendet ihn.
refusal-too_many_lobbies = Du bist Host von { $most } Lobbys, mehr geht nicht. Starte oder verlass zuerst eine.
refusal-restarting = Ich starte gerade neu, das hat also nicht gezählt. Versuch es gleich noch mal; das Spiel ist gesichert.
refusal-not_saved = Ich konnte das nicht speichern, es **hat also nicht gezählt**. Bitte versuch es noch mal.
refusal-internal = Bei mir ist etwas schiefgegangen. `/avalon status` zeigt, wo das Spiel steht; bitte versuch es noch mal.
refusal-no_database_now = Meine Datenbank funktioniert gerade nicht, also hat sich nichts geändert. Die Spiele sind gesichert. Wenn das so bleibt, sag der Person Bescheid, die mich betreibt.
slow-answer = ⏳ Das dauert zu lange und ist noch nicht bestätigt. Meine Antwort folgt.
