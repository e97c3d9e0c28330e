### Model-translated from English; not checked by a native speaker.

notice-somebody = Jemand
notice-majority = Eine Mehrheit
notice-handed_over = 🤖 { $by } hat einen Platz übergeben. Ein Computer spielt jetzt für { $whom } und macht diesen Zug, wenn der Platz nicht vorher zurückgeholt wird.
notice-missed_twice = 🤖 Zwei Fristen in Folge verpasst: Ein Computer spielt jetzt für { $whom }. Der Platz lässt sich zurückholen.
notice-moved_on = ⏩ { $by } will weiterspielen, also ergänzt ein Computer, was an Antworten fehlt.
notice-replaced = 🪑 { $by } hat den Platz übernommen, den { $whom } verlassen hat.
notice-voted_in = 🪑 Eine Mehrheit hat den Platz von { $whom } an { $taker } gegeben.
notice-request_lapsed = 🪑 { $whom }: Der gewünschte Platz ist nicht mehr frei.
notice-removed = 🚪 { $by } hat { $whom } aus dieser Lobby entfernt.
notice-host_asked = 👋 { $whom }: { $by } fragt, ob du noch Host bist. Ohne Antwort kann { $when } jemand anderes am Tisch übernehmen.
notice-host_here = 🏰 { $by } ist da und bleibt Host.
notice-host_taken = 🏰 { $by } ist jetzt Host, weil { $whom } nicht geantwortet hat.
notice-host_given = 🏰 { $by } hat { $whom } zum Host gemacht.
notice-host_left = 🏰 { $by } ist nicht mehr in der Lobby, also ist { $whom } jetzt Host.
notice-host_passed = 🏰 Der Host spielt nicht mehr mit, also ist { $whom } jetzt Host.
notice-set_up = 🛠️ { $by } (Mod) ändert das Setup dieser Lobby.
notice-started = 🛠️ { $by } (Mod) hat das Spiel gestartet.
notice-pace = ⏱️ { $by } hat das Tempo geändert: **{ $pace }**.
notice-paused = ⏸️ { $by } hat die Uhr angehalten.
notice-resumed = ▶️ { $by } lässt die Uhr weiterlaufen.
notice-extended = ⏰ { $by } hat um { $time } verlängert.
notice-pings_on = 🔔 { $by } hat Pings eingeschaltet.
notice-pings_off = 🔕 { $by } hat Pings ausgeschaltet.

closed-ended_by_host = { $name } (Host) hat den Tisch geschlossen.
closed-ended_by_moderator = { $name } (Mod) hat den Tisch geschlossen.

settings-host = Jemand anderen zum Host machen
settings-readmit = Entfernte Person wieder zulassen
button-ask-host = Fragen, ob der Host da ist
button-take-hosting = Als Host übernehmen
button-stay = Ich bleibe Host
host-absent = Meldet sich der Host nicht mehr, frag nach. Kommt keine Antwort, kannst du übernehmen.
done-host-asked = Ich habe den Host gefragt. Kommt keine Antwort, drück { $when } **Als Host übernehmen**.
done-host-taken = Du bist jetzt Host dieser Lobby.
done-host-given = Der Tisch hat einen neuen Host.
done-stay = Du bleibst Host.

leave-ends = Wenn du gehst, endet das Spiel hier und zählt für niemanden. Trotzdem verlassen?
leave-plays-out = Du bist der letzte Mensch im Spiel. Wenn du gehst, spielen Computer dieses gewertete Spiel zu Ende, und das Ergebnis zählt für alle. Trotzdem verlassen?

refusal-rated_game_forgotten = Jemand aus diesem gewerteten Spiel hat die eigenen Daten löschen lassen, daher weiß ich nicht, wer mitgespielt hat. Nur eine Mehrheit am Tisch kann es vorzeitig beenden.
refusal-rated_game = Dieses Spiel ist gewertet. Vorzeitig endet es nur, wenn eine Mehrheit für den Abbruch stimmt oder ein Mod es beendet, der nicht mitgespielt hat.
refusal-removed = Du wurdest aus dieser Lobby entfernt. Der Host kann dich unter **Einstellungen** wieder zulassen.
refusal-cannot_host = Host kann nur ein Mensch sein, der an diesem Tisch mitspielt.
refusal-hosting_already = Du bist schon Host.
refusal-host_has_time = Der Host wurde gefragt. Ohne Antwort kannst du { $when } übernehmen.
refusal-request_gone = Diese Bitte um einen Platz gilt nicht mehr.
refusal-too_many_changes = Jede Änderung wird dem Tisch gemeldet, und gerade gab es mehrere. Versuch es { $when } noch mal.

name-by-computer = { $name } _(per Computer)_
name-by-deadline = { $name } _(Frist verpasst)_
name-either = { $one } oder { $other }
name-then = { $one }, dann { $other }
name-earlier = { $name } (vorher auf Platz { $number })
name-erased = Ex-Spieler ({ $number })
