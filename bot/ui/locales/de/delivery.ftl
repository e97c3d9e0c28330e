### Model-translated from English; not checked by a native speaker.

dm-role =
    { $channel } · Quest { $quest } · Deine Avalon-Rolle ist da.
    -# Bevor du weiterliest: Achte darauf, dass niemand sonst deinen Bildschirm sieht, weder im Raum noch im Stream. Unter „Rolle“ kannst du sie jederzeit nachlesen.
dm-news =
    { $channel } · Quest { $quest } · Neues vom Tisch.
    -# Bevor du weiterliest: Achte darauf, dass niemand sonst deinen Bildschirm sieht, weder im Raum noch im Stream. Alles, was du erfährst, bleibt unter „Rolle“ stehen.
dm-prompt = { $channel } · Quest { $quest } · Du bist am Zug. Antworte hier oder am Tisch.
dm-moves-made-for-you =
    ⏱️ Ein Computer hat inzwischen { $count ->
        [one] einen deiner Züge
       *[other] { $count } deiner Züge
    } gemacht.
dm-closed = -# { $channel } · Quest { $quest } · Dieser Zug ist vorbei.
unreachable = 📪 { $seats }: Meine DMs kommen nicht an. Die Geheimnisse stehen unter **Rolle**; alles andere geht in diesem Kanal.
stray-copy = -# Diese Kopie ist veraltet. Das Spiel geht unten weiter.
reposted = Der Tisch ist jetzt ganz unten im Kanal.
channel-behind = ⚠️ Discord nimmt meine Nachrichten im Kanal gerade nicht an. Das Spiel ist gesichert, und ich versuche es weiter. Bleibt es dabei, prüfe dort meine Berechtigungen und ob der Thread gesperrt ist.
suggest-pick = Wen soll { $holder } benennen? Alle haben dieses Formular, aber es kommt nur von den Bösen an, die die Person mit dem Dolch kennt.
permission-view_channel = Kanal anzeigen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-connect = Verbinden
refusal-missing_permissions = Ohne diese Berechtigungen kann ich hier kein Spiel leiten: **{ $permissions }**. Bitte einen Server-Admin, sie mir in diesem Kanal zu geben.

alert-move = 🔔 Am Zug in { $channel }: { $seats }
alert-secret-move = 🔔 Ein geheimer Zug in { $channel }, für jemanden von euch: { $seats }
alert-computers = ⏳ Warten auf { $seats }
form-consequence = Mit dem Absenden machst du den Zug. Zurücknehmen geht nicht.
suggest-consequence = Nur eine Empfehlung. Du kannst noch eine senden.
reposted-already = Ich habe den Tisch gerade erst verschoben, oder jemand wählt dort gerade Spieler.
reposted-link = Er ist [hier]({ $link }).
uploads-refused = Discord lässt mich hier keine Datei hochladen. Bitte einen Server-Admin, meine Berechtigung „Dateien anhängen“ zu prüfen und ob Uploads auf diesem Server eingeschränkt sind.
refusal-cannot_post = Ich kann in diesem Thread nicht posten, deshalb gibt es keine Lobby. Ist er privat, erwähne mich hier, um mich hinzuzufügen. Ist er gesperrt, entsperre ihn. Versuch es dann noch mal.
closed-cannot_post = Der Bot konnte im Thread nicht posten.

plain-lobby = ⚠️ Ich kann diese Lobby nicht anzeigen, aber die Buttons funktionieren.
plain-prompt = ⚠️ Ich kann diesen Zug von Quest { $quest } nicht beschreiben, aber die Buttons funktionieren. Das bisherige Spiel steht im **Protokoll**.
plain-result = -# ⚠️ Ich kann diesen Teil des Spiels hier nicht anzeigen. Schau ins **Protokoll**.
plain-ending = ⚠️ Das Spiel ist vorbei, aber ich kann das Ende nicht anzeigen. Schau in den **Rückblick**.
dm-plain = { $channel } · Quest { $quest } · Es gibt etwas für dich, das ich hier nicht anzeigen kann. Drück „Rolle“ oder geh zum Tisch.
roles-late = 📬 Discord bremst meine DMs, deshalb kommen manche Rollen später an. Drück **Rolle**, um deine sofort zu sehen.
refusal-not_invited = Dieser Server hat meine Befehle, aber ich bin dort nicht Mitglied und kann deshalb nichts posten. Wer die Berechtigung „Server verwalten“ hat, kann [mich hinzufügen](<{ $link }>).
