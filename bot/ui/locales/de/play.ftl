### Model-translated from English; not checked by a native speaker.

prompt-propose =
    ### Quest { $quest } braucht { $count } Spieler
    👑 { $asked }, wähle das Team. Du darfst selbst mit.
    .if-no_fifth_vote =
        { $proposal ->
            [5] **Dein Team zieht ohne Abstimmung los.**
           *[other] {""}
        }
    .confirm = **{ $picks }** für Quest { $quest } vorschlagen?
    .receipt = Du hast { $picks } vorgeschlagen.
prompt-vote =
    ### Abstimmung zu Quest { $quest }: { $team }{ $key ->
        [charge] {"\u000A"}Attacke! Zuerst und offen abstimmen: { $asked }.
       *[other] {""}
    }
    .confirm = ⚠️ Das ist der fünfte Vorschlag: Wird er abgelehnt, **gewinnt Böse das Spiel**. Trotzdem dagegen stimmen?
    .receipt = Deine Stimme: **{ $picks }**
prompt-card =
    ### Quest { $quest } läuft
    Ihr im Team: Spielt verdeckt eure Karten.
    .receipt = Deine Karte: { $picks }
prompt-assassinate =
    ### 🗡️ Das Attentat
    Böse, beratet euch. Gute, schweigt.
    { $asked } hat den Dolch: Benenne **{ $about }**, um zu gewinnen.
    .confirm = **{ $picks }** als { $about } benennen? Damit endet das Spiel.
    .receipt = Du hast { $picks } benannt.
    .consequence = Mit dem Absenden endet das Spiel.
prompt-aim =
    ### 🗡️ Das Attentat
    Böse, beratet euch. Gute, schweigt.
    { $asked } hat den Dolch: Sag zuerst, auf wen du zielst.
    .confirm = Dein Ziel: **{ $picks }**? Du kannst es danach nicht mehr ändern.
    .form = Ziel wählen
    .messengers = Die Guten Boten
    .lovers = Das Liebespaar
prompt-recruit =
    ### 🗡️ Anwerbung
    Böse, beratet euch. Gute, schweigt.
    { $asked } hat den Dolch: Wer ist der **Untreue Diener**? Rätst du richtig, wird er Böse und übernimmt den Dolch.
    .confirm = **{ $picks }** als Untreuen Diener benennen?
prompt-lady =
    ### 🌊 { $key ->
        [lady_of_the_sea] Die Herrin vom Meer
       *[other] Die Herrin vom See
    }
    { $asked }, wähle eine Person, die sie noch nie hatte. Du erfährst heimlich deren Gesinnung{ $key ->
        [lady_of_the_sea] , bei Bösen auch den Charakter,
       *[other] {""}
    } und gibst ihr die Herrin weiter.
    .confirm = Die Gesinnung von **{ $picks }** prüfen?
prompt-ref =
    ### 🌧️ Der Regenrichter
    { $asked }, wähle eine Person, die ihn noch nie hatte. Du erfährst heimlich deren Gesinnung und gibst ihr den Regenrichter weiter.
    .confirm = Die Gesinnung von **{ $picks }** prüfen?
prompt-give_excalibur =
    ### ⚔️ Excalibur
    { $asked }, dein Team: { $team }. Gib Excalibur einem Mitglied außer dir. Es darf die Karte eines anderen umwandeln.
    .confirm = Excalibur an **{ $picks }** geben?
prompt-use_excalibur =
    ### ⚔️ Excalibur
    { $asked }, du darfst die Karte eines anderen Teammitglieds umwandeln. { $successes } { $kinds ->
        [one] wird
       *[other] werden
    } zum Fehlschlag, jede andere Karte zum Erfolg. Nur du siehst, was sie war.
    .confirm = Die Karte von **{ $picks }** umwandeln?
prompt-watch =
    ### 👁️ Die Wache
    { $asked }, stell ein Teammitglied unter Bewachung. Ein bewachter Schurke kann bei dieser Quest keine Schurkenkarte spielen.
    .confirm = **{ $picks }** unter Bewachung stellen?
prompt-trap =
    ### 🪤 Die Falle
    { $asked }, wähle die Karte eines Teammitglieds. Du siehst sie heimlich, und sie zählt nicht.
    .confirm = Die Karte von **{ $picks }** abfangen?
prompt-next_plot =
    ### 📜 Intrigenkarten
    { $asked }, welche Karte verteilst du als Nächstes?
    { $explained }
prompt-give_plot =
    ### 📜 { $about }
    { $asked }, gib diese Karte jemand anderem.
    { $explained }
    .confirm = „{ $about }“ an **{ $picks }** geben?
prompt-check_neighbour =
    ### 📜 Bist du es?
    { $asked }, wähle einen deiner Nachbarn. Du erfährst heimlich dessen Gesinnung.
    .confirm = Die Gesinnung von **{ $picks }** prüfen?
prompt-show_to =
    ### 📜 Zeig dein wahres Gesicht
    { $asked }, wähle eine Person. Sie erfährt heimlich deine Gesinnung.
    .confirm = **{ $picks }** deine Gesinnung zeigen?
prompt-restore_from =
    ### 📜 Rette deine Ehre
    { $asked }, wähle, wem du eine Intrigenkarte abnimmst.
    .confirm = Eine Karte von **{ $picks }** nehmen?
prompt-restore_card =
    ### 📜 Rette deine Ehre
    { $asked }, welche der Karten nimmst du?
    { $explained }
prompt-lead_to_victory =
    ### 📜 Führe zum Sieg
    { $asked }, du darfst mit deiner Karte jetzt die Führung von { $leader } übernehmen, oder passen und sie behalten.
    .play = Führung übernehmen
prompt-king_returns =
    ### 📜 Der König kehrt zurück
    { $asked }, du darfst mit deiner Karte das Team aus { $team } kippen, oder passen und sie behalten. { $proposal ->
        [5] Das wäre die fünfte Ablehnung: **Böse würde gewinnen.**
       *[other] Kippen zählt als Ablehnung.
    }
    .play = Team kippen
    .confirm = Dieses Team kippen?
prompt-we_found_you =
    ### 📜 Wir haben dich
    { $asked }, du darfst mit deiner Karte ein Teammitglied offen spielen lassen, oder passen und sie behalten.
    .confirm = **{ $picks }** offen spielen lassen?
prompt-ambush =
    ### 📜 Hinterhalt
    { $asked }, du darfst mit deinem Hinterhalt heimlich eine gespielte Karte ansehen, oder passen und ihn behalten.
    .confirm = Die Karte von **{ $picks }** ansehen?
prompt-betray =
    ### 🐍 Verrat?
    Quest 4 ist kurz davor zu gelingen. { $asked }:
    .if-oberon-and-agravaine = Oberon oder Agravaine
    .if-oberon-and-not-agravaine = Oberon
    .if-not-oberon = Agravaine
    .always = darf jetzt vortreten und sie scheitern lassen. Alle anderen müssen passen.
    .play = Verraten
prompt-redeem =
    ### 🌅 Erlösung
    Drei Quests sind gescheitert, aber **Artus** sitzt am Tisch. Beratet euch. Dann darf er vortreten und alle { $count } Bösen benennen, oder passen. Liegt er genau richtig, sind die Guten gerettet und müssen noch den Dolch überstehen.
    .confirm = Als Artus vortreten und **{ $picks }** als Böse benennen?
    .confirm-pass = Schweigen? Dann gewinnt Böse sofort.

explained = -# **{ $word }** · { $short }
covert-checker = der Kleriker
pick-players =
    { $count ->
        [one] Spieler wählen
       *[other] { $count } Spieler wählen
    }
answers-in = { $count } von { $total } fertig
receipt = Deine Wahl: { $picks }
receipt-may-change = -# Du kannst das ändern, bis alle geantwortet haben.

event-proposed =
    {"**"}Quest { $quest } · Vorschlag { $proposal } von 5**
    👑 { $actor } hat ein Team gewählt.
event-voted =
    { $actor } schlägt { $team } vor: **{ $for }:{ $against } { $words }**
    ✅ { $ayes }
    ❌ { $nays }
event-sent_unvoted = 🔨 Vier Teams wurden abgelehnt, also **zieht dieses ohne Abstimmung los**: { $seats }.
event-rode_out = 🐎 { $seats } ziehen los.
event-cards_shown = 🎴 { $words }
event-counted_as_fail = 🎴 { $words } zählt als Fehlschlag.
event-too_few_fails = ⚖️ Ein Fehlschlag reicht nicht: Bei dieser Quest braucht es zwei.
event-settled =
    { $key ->
        [success] 🏆 **Quest { $quest } ist gelungen.**
       *[fail] 💀 **Quest { $quest } ist gescheitert.**
    }
event-struck = 🗡️ { $actor } benennt **{ $seats }** als { $words }.
event-checked = 🔍 { $actor } hat die Gesinnung von **{ $seats }** gesehen und darf die Wahrheit sagen oder lügen.
event-checked_covertly = 🔍 Der Kleriker, wer immer das ist, hat die Gesinnung von **{ $seats }** gesehen.
event-revealer_shown = 🎭 Zwei Quests sind gescheitert, also wird der Enthüller enttarnt: **{ $actor }** ist Böse.
event-recruited = 🗡️ { $actor } rät richtig: **{ $seats }** ist der Untreue Diener, wird Böse und übernimmt den Dolch.
event-not_recruited = 🗡️ { $actor } rät falsch: **{ $seats }** ist nicht der Untreue Diener.
event-allegiance_laid_out = 🔄 Die Treuekarten für Quest 1 bis 5: { $words }.
event-allegiance =
    { $key ->
        [switch] 🔄 Treuekarte für Quest { $quest }: **Wechsel**. Die Lancelots tauschen die Seiten.
       *[no_change] 🔄 Treuekarte für Quest { $quest }: Kein Wechsel. Die Lancelots bleiben auf ihren Seiten.
    }
event-watched = 👁️ { $actor } stellt **{ $seats }** unter Bewachung: Von dort kommt bei dieser Quest keine Schurkenkarte.
event-magic_turned = ✨ Magie dreht das Ergebnis um.
event-magic_cancelled = ✨ Die beiden Magie-Karten heben sich auf.
event-backup =
    { $key ->
        [good] 📯 Die Guten Botschaften bringen Verstärkung: Ein Fehlschlag fällt weg.
       *[evil] 📯 Die Bösen Botschaften bringen Verstärkung: Ein Fehlschlag kommt hinzu.
    }
event-backup_unused =
    { $key ->
        [good] 📯 Die Verstärkung der Guten bleibt ungenutzt: Ein Fehlschlag weniger würde ihnen nicht helfen.
       *[evil] 📯 Die Verstärkung der Bösen bleibt ungenutzt: Ein Fehlschlag mehr würde ihnen nicht helfen.
    }
event-backups_cancelled = 📯 Beide Seiten haben genug Botschaften gesendet, also heben sich die Verstärkungen auf.
event-lady_placed = 🌊 **{ $actor }** hat die Herrin vom See und prüft nach Quest 2 eine Gesinnung.
event-lady_passed = 🌊 Die Herrin vom See geht von { $actor } an **{ $seats }**.
event-sea_placed = 🌊 **{ $actor }** hat die Herrin vom Meer und prüft nach Quest 2 jemanden.
event-sea_passed = 🌊 Die Herrin vom Meer geht von { $actor } an **{ $seats }**.
event-ref_placed = 🌧️ **{ $actor }** hat den Regenrichter und prüft eine Gesinnung, wenn eine Quest scheitert.
event-ref_passed = 🌧️ Der Regenrichter geht von { $actor } an **{ $seats }**.
event-excalibur_given = ⚔️ { $actor } gibt Excalibur an **{ $seats }**.
event-excalibur_used = ⚔️ { $actor } wandelt mit Excalibur die Karte von **{ $seats }** um.
event-trapped = 🪤 { $actor } sieht die Karte von **{ $seats }** und legt sie beiseite.
event-plots_drawn = 📜 { $actor } verteilt diese Intrigenkarten: { $words }
event-plot_given = 📜 { $actor } gibt **{ $words }** an **{ $seats }**.
event-plot_taken = 📜 { $actor } nimmt **{ $words }** von { $seats }.
event-nothing_to_restore = 📜 Niemand hat eine Intrigenkarte, die { $actor } nehmen könnte.
event-lead_seized = 👑 **{ $actor }** spielt „Führe zum Sieg“ und übernimmt die Führung von { $seats }.
event-voted_openly = 📜 Attacke! { $actor } stimmt offen ab: **{ $words }**.
event-overturned = 📜 { $actor } spielt „Der König kehrt zurück“: **Das Team ist gekippt**, das zählt als Ablehnung.
event-found = 📜 { $actor } spielt „Wir haben dich“: **{ $seats }** muss offen spielen.
event-played_face_up = 📜 { $actor } spielt offen: **{ $words }**.
event-ambushed = 📜 { $actor } spielt „Hinterhalt“ und sieht die Karte von **{ $seats }**.
event-reversed = 🔃 Umkehr dreht das Ergebnis um.
event-reversal_idle = 🔃 Ohne Fehlschlag bewirkt Umkehr bei dieser Quest nichts.
event-betrayed = 🐍 **{ $actor }** ist **{ $words }** und verrät die Quest.
event-arthur_silent = 🌅 Artus schweigt.
event-redeemed = 🌅 **{ $actor }** tritt als Artus vor und benennt { $seats }. **Genau richtig:** Die Guten sind erlöst.
event-not_redeemed = 🌅 **{ $actor }** tritt als Artus vor und benennt { $seats }. Das ist falsch.

event-sees_evil =
    { $count ->
        [0] Du siehst keine anderen Bösen.
       *[other] Mit dir Böse: **{ $seats }**.
    }
event-sees_merlin =
    { $count ->
        [0] Du siehst keine Bösen: Alle bleiben dir verborgen.
       *[other] Du siehst als Böse: **{ $seats }**.
    }
event-sees_percival = Du siehst als Merlin: **{ $seats }**.
event-sees_lancelot = Der andere Lancelot ist **{ $seats }**.
event-sees_evil_lancelot = **{ $seats }** beginnt als Böser Lancelot, kennt dich nicht und kann die Seite wechseln.
event-sees_junior = Der Jüngere Bote ist **{ $seats }**.
event-sees_dagger = **{ $seats }** hat den Dolch bekommen.
event-sees_lover = Du bildest das Liebespaar mit **{ $seats }**.
event-sees_guinevere = Du siehst als Artus oder Bösen Lancelot: **{ $seats }**.
event-sees_character = **{ $seats }** ist { $words }.
event-knows_good = Die anderen Guten Charaktere: **{ $words }**.
event-knows_targets = Der Dolch kann treffen: **{ $words }**.
event-saw_loyalty = Quest { $quest }: { $seats } hat dir **{ $words }** gezeigt.
event-saw_loyalty_covertly = { $seats } führt zuerst und hat dir **{ $words }** gezeigt.
event-sea_showed = Die Herrin vom Meer zeigt dir: { $seats } ist **{ $words }**.
event-saw_card = Quest { $quest }: Die Karte von { $seats } war **{ $words }**.
event-changed_side = Quest { $quest }: Du hast die Seite gewechselt und bist jetzt **{ $words }**.
event-holds_dagger = Du hast den Dolch.
event-played = Du hast bei Quest { $quest } { $words } gespielt.
event-no_news = Nichts Neues für dich. Alle bekommen eine Nachricht, damit kein Handy ein Geheimnis verrät.

two-fails = (2 Fehlschläge)
status-rejections = -# Abgelehnte Teams: { $count } von { $votes }
status-leaders = -# { $leader } führt{ $left ->
        [0] {""}
       *[other] ; dann { $following } (5. Vorschlag)
    }
status-next-leader = -# Danach führt { $next }
status-team = -# Im Team: { $team }
status-token = { $token }: { $holders }
status-quest-tokens = Quest { $quest }: { $tokens }
status-allegiance = Treuekarten je Quest: { $cards }
status-to-give = Noch zu verteilen: { $tokens }
status-fifth =
    { $votes ->
        [4] -# ⚠️ **5. Vorschlag: gilt ohne Abstimmung.**
       *[other] -# ⚠️ **5. Vorschlag: Bei Nein siegt Böse.**
    }

prompt-show_loyalty =
    ### 🔍 Gesinnungsprüfung
    { $asked }, { $checker } prüft dich und sieht als einzige Person, welche Seite du drückst.
    .if-trickster = Nur der Schwindler darf lügen.
    .if-troublemaker = Der Unruhestifter muss Böse drücken.
    .receipt = Du hast gezeigt: { $picks }
