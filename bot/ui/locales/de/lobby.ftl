### Model-translated from English; not checked by a native speaker.

button-join = Mitspielen
button-leave = Verlassen
button-settings = Einstellungen
button-start = Start
button-add = Computer dazu
button-drop = Computer raus
button-how-to-play = Anleitung
button-fill = Mit Computern füllen und starten
lobby-title = ## 🏰 Avalon · { $count } von { $most } Plätzen
lobby-needs =
    { $missing ->
        [0] ✅ Der Host kann starten.
        [one] Ein Spieler fehlt noch. Drück **Mitspielen**.
       *[other] { $missing } Spieler fehlen noch. Drück **Mitspielen**.
    }
lobby-people = 👥 { $names }
lobby-computers = 🤖 { $names }
lobby-host = { $name } (Host)
lobby-invited = { $users }: Noch ein Spiel? Einfach **Mitspielen** drücken.
lobby-plan = **{ $preset }** für { $players } Spieler
lobby-closed = **Diese Lobby ist geschlossen.**
lobby-opened = Deine Lobby ist offen. Drück **Start**, sobald alle da sind.
lobby-joined = Du hast einen Platz.
lobby-left = Du hast die Lobby verlassen.
lobby-started = -# Die Charaktere sind verteilt.
knight-sir = Sir { $name }
knight-dame = Lady { $name }
computer-added = Ein Computer nimmt Platz.
computer-removed = Ein Computer hat den Tisch verlassen.
cast = { $side }: { $characters }
cast-possible = { $side }, { $seats } aus: { $characters }
cast-options = 📜 **Mit dabei**: { $options }
opening =
    ## 🏰 Das Spiel beginnt
    Deine Rolle steht in deinen DMs und unter **Rolle**.
    Plätze: { $order }
settings-title = ### Einstellungen
settings-preset = Mit einer Vorlage beginnen
settings-good = Gute Charaktere
settings-evil = Böse Charaktere
settings-options = Module und Optionen
settings-remove = Jemanden entfernen
lobby-pace = ⏱️ **Tempo**: { $pace }
lobby-dagger = 🔪 **Dolch**: { $character }
lobby-drawn = -# 🎲 Ausgelost, für jede Spielerzahl neu.
lobby-drawn-anew = -# 🎲 Für diese Spielerzahl neu ausgelost.
lobby-redrawn = 🎲 { $preset }: für { $players } Spieler neu ausgelost.
settings-none = keine Module
settings-joins-unasked = -# { $character }: bekommt immer einen freien Platz bei den Bösen, solange der Dolch im Spiel ist.

lobby-cannot-start = ⛔ **Diese Mischung kann nicht starten.**
lobby-short-too =
    { $missing ->
        [one] • Ein Spieler fehlt noch, damit ihr zu fünft seid.
       *[other] • { $missing } Spieler fehlen noch, damit ihr zu fünft seid.
    }
lobby-fits = So wie sie ist, braucht sie { $players } Spieler.
lobby-mend = -# Der Host kann sie unter „Einstellungen“ ändern.
mend-too_many = Nimm { $extra } heraus.
mend-needs = Ergänze, was fehlt, oder nimm heraus: { $words }.
mend-only_one = Nimm eins davon heraus.
mend-assassin_without_target = Füge ein Ziel hinzu oder nimm ihn heraus.

settings-remembered = -# Die nächsten Lobbys in diesem Kanal beginnen mit denselben Einstellungen.
