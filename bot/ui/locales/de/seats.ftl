### Model-translated from English; not checked by a native speaker.

notice-somebody = Jemand
notice-majority = Eine Mehrheit
notice-handed_over = 🤖 { $by } hat einen Platz übergeben. Ein Computer spielt jetzt für { $whom } und macht diesen Zug, wenn der Platz nicht vorher zurückgeholt wird.
notice-missed_twice = 🤖 Zwei Fristen in Folge verpasst: Ein Computer spielt jetzt für { $whom }. Der Platz lässt sich zurückholen.
notice-moved_on = ⏩ { $by } will weiterspielen, also ergänzt ein Computer, was an Antworten fehlt.
notice-replaced = 🪑 { $by } hat den Platz übernommen, den { $whom } verlassen hat.
notice-voted_in = 🪑 Eine Mehrheit hat den Platz von { $owner } an { $by } gegeben. { $taker }: Deine Rolle steht unter **Rolle**. { $whom } ist weggeblieben.
notice-request_lapsed = 🪑 { $whom }: Der gewünschte Platz ist nicht mehr frei.
notice-removed = 🚪 { $by } hat { $whom } aus dieser Lobby entfernt.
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

refusal-rated_game = Dieses Spiel ist gewertet. Ohne Ergebnis endet es nur, wenn { $votes } seiner Spieler für den Abbruch stimmen oder ein Mod es beendet, der nicht mitgespielt hat.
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
lobby-unready = Wer ⏳ hat, muss noch **Mitspielen** drücken.
start-unready = An einem gewerteten Spiel nimmt nur teil, wer vor Kurzem zugesagt hat. Es fehlt noch die Zusage von { $names }.
button-start-without = Ohne sie starten
button-ready = Bin dabei
notice-unready = 👋 { $whom }: { $by } will starten. Dieses Spiel ist gewertet und wartet deshalb auf deine Zusage.
lobby-not-checked = Zu einigen Spielern hat mir Discord keine Auskunft gegeben, deshalb haben sie keinen Platz. Sie können **Mitspielen** drücken.
refusal-not_checked = Discord hat mir nicht gesagt, wer hier sitzen darf, also bleibt alles, wie es war. Bitte versuch es noch mal.
refusal-may_not_sit = Einen Platz bekommt nur, wer Mitglied dieses Servers ist, den Kanal sehen kann und nicht im Timeout ist.
refusal-erased = Du hast gerade deine Daten löschen lassen, deshalb hat das nicht gezählt.
refusal-seated_elsewhere = Du hast einen Platz in { $channel }. Verlass zuerst den Tisch dort.
refusal-under_way = Das läuft schon.
refusal-own_case = Kein Mod entscheidet in eigener Sache. Frag einen anderen.
refusal-stays_slow = Ein gewertetes Spiel bleibt im Tempo „Langsam“, denn vielleicht schlafen seine Spieler gerade. Das kann nur ein Mod ändern, der darin nicht mitgespielt hat.
refusal-owner_not_told = Dieser Platz bleibt für seinen Inhaber reserviert, den ich per DM nicht erreicht habe. Solange spielt dort ein Computer.
refusal-owner_has_time = Dieser Platz bleibt für seinen Inhaber reserviert. Kommt er nicht zurück, kannst du { $when } um den Platz bitten.
refusal-needs_a_majority = Dafür braucht es eine Mehrheit derer, die dieses Spiel begonnen haben, und du hast dabei keine Stimme.
refusal-decided = Die Quests sind vorbei, also bekommt dieses gewertete Spiel sein Ergebnis.
refusal-played_out = Computer spielen dieses Spiel zu Ende, und das Ergebnis zählt.
end-question-decided = Die Quests sind vorbei, also bekommt dieses gewertete Spiel sein Ergebnis. Soll ein Computer die letzten Züge machen?
dm-handed-over = { $channel } · Quest { $quest } · Ein Computer hat deinen Platz übernommen.
handed-over-time = Das Ergebnis zählt trotzdem für dich. Bleibst du { $time } weg, können die anderen deinen Platz per Abstimmung an eine andere Person geben, die dann deine Rolle sieht.
notice-taken_back = 🪑 { $by } hat auf diesem Platz begonnen und ihn sich von { $whom } zurückgeholt.
notice-played_out = 🤖 { $why } Das Spiel ist gewertet, also spielen Computer es zu Ende, und das Ergebnis zählt.
played-out-abandoned = Alle, die noch mitspielten, haben für den Abbruch gestimmt, aber es sind zu wenige.
notice-abandon-rated = 🏳️ Jemand hat für den Abbruch dieses gewerteten Spiels gestimmt. Die Abstimmung ist anonym und braucht { $votes } von denen, die es begonnen haben.
done-abandon-rated = Deine Stimme zählt und bleibt anonym. Es braucht { $votes } von denen, die das Spiel begonnen haben, noch während dieser Quest. Stimmen alle dafür, die noch mitspielen, und sind es weniger, spielen Computer das Spiel zu Ende, und es zählt.
closed-abandoned-rated = Für den Abbruch haben mehr Spieler gestimmt, als jede der beiden Seiten hat.
refusal-paused = Das Spiel ist pausiert. Jeder Spieler kann es unter **Mehr** fortsetzen.
notice-set_back = ⏪ Dieses Spiel wurde aus einem Backup wiederhergestellt und geht deshalb an einer früheren Stelle weiter. Die Rollen könnten inzwischen bekannt sein, also wird es **nicht gewertet**. Der Host kann es mit `/avalon end` beenden.

notice-idle_game-rated = 💤 { $whom }: In diesem Spiel tut sich nichts. Es ist gewertet: Wenn niemand es offen hält, spielen Computer es am { $when } zu Ende.
notice-host_asked = 👋 { $whom }: { $by } fragt, ob du noch Host bist. Ohne Antwort kann ab { $when } jemand anderes am Tisch übernehmen.
