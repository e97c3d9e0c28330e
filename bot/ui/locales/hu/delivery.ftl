### Model-translated from English; not checked by a native speaker.

dm-role =
    { $channel } · { $quest }. küldetés · Megérkezett a szereped az Avalonban.
    -# Mielőtt továbbolvasol, győződj meg róla, hogy senki más nem látja a képernyődet, sem a szobában, sem közvetítésben. A Szerepem gombbal bármikor újra elolvashatod.
dm-news =
    { $channel } · { $quest }. küldetés · Hír érkezett az asztaltól.
    -# Mielőtt továbbolvasol, győződj meg róla, hogy senki más nem látja a képernyődet, sem a szobában, sem közvetítésben. Amit megtudsz, az a Szerepem gombnál megmarad.
dm-prompt = { $channel } · { $quest }. küldetés · Te jössz. Válaszolj itt vagy az asztalnál.
dm-moves-made-for-you = ⏱️ Közben { $count } lépésedet a számítógép tette meg.
dm-closed = -# { $channel } · { $quest }. küldetés · Ez a lépés lezárult.
unreachable = 📪 { $seats }: nem tudok privát üzenetet küldeni. A titkokat a **Szerepem** gomb mutatja meg; minden más működik ebből a csatornából.
stray-copy = -# Ez a példány elavult. A játék lejjebb folytatódik.
reposted = Az asztal a csatorna alján van.
channel-behind = ⚠️ A Discord most nem fogadja az üzeneteimet a csatornában. A játék nem veszett el, és tovább próbálkozom. Ha ez így marad, nézd meg az ottani jogosultságaimat, és hogy nincs-e zárolva a gondolatmenet.
suggest-pick = Kit nevezzen meg { $holder }? Ezt a menüt mindenki látja, de csak azoknak a Gonoszoknak a tippje ér célba, akiket a tőr birtokosa ismer.
permission-view_channel = Csatorna megtekintése
permission-send_messages = Üzenetek küldése
permission-send_messages_in_threads = Üzenetek küldése gondolatmenetekben
permission-connect = Csatlakozás
refusal-missing_permissions = E jogosultságok nélkül nem tudok itt játékot vezetni: **{ $permissions }**. Kérj meg egy szerveradmint, hogy adja meg őket ebben a csatornában.

alert-move = 🔔 Te jössz itt: { $channel } – { $seats }
alert-secret-move = 🔔 Titkos lépés itt: { $channel } – egyikőtökön a sor: { $seats }
alert-computers = ⏳ Rájuk várunk: { $seats }
form-consequence = A beküldéssel megteszed a lépést, és nem vonhatod vissza.
suggest-consequence = Ez csak javaslat. Küldhetsz másikat is.
reposted-already = Az imént hoztam le az asztalt, vagy valaki éppen játékosokat választ rajta.
reposted-link = [Itt találod]({ $link }).
uploads-refused = A Discord itt nem engedi, hogy fájlt töltsek fel. Kérd meg a szerver egyik adminját, hogy nézze meg a Fájlok csatolása jogosultságomat, és hogy nincs-e korlátozva a feltöltés a szerveren.
refusal-cannot_post = Ebbe a gondolatmenetbe nem tudok írni, ezért nem nyílt váró. Ha privát, említs meg itt, hogy bekerüljek. Ha le van zárva, oldd fel. Utána próbáld újra.
closed-cannot_post = A bot nem tudott írni a gondolatmenetébe.

## In place of a message that could not be drawn

plain-lobby = ⚠️ Ezt a várót nem tudom megjeleníteni, de a gombjai működnek.
plain-prompt = ⚠️ A(z) { $quest }. küldetésnek ezt a lépését nem tudom leírni, de a gombjai működnek. Az eddigi játék itt van: **{ button-record }**.
plain-result = -# ⚠️ A játéknak ezt a részét itt nem tudom megjeleníteni. Próbáld ezt: **{ button-record }**.
plain-ending = ⚠️ A játéknak vége, de a végét nem tudom megjeleníteni. Próbáld ezt: **{ button-debrief }**.
dm-plain = { $channel } · { $quest }. küldetés · Van számodra valami, amit itt nem tudok megjeleníteni. Nyomd meg ezt: { button-role }, vagy menj az asztalhoz.
roles-late = 📬 A Discord lassítja a privát üzeneteimet, ezért néhány szerep késve érkezik. A sajátodat már most megnézheted a **{ button-role }** gombbal.
refusal-not_invited = Ezen a szerveren elérhetők a parancsaim, de én nem vagyok a tagja, ezért nem tudok üzenetet küldeni. Akinek van Szerver kezelése jogosultsága, [hozzáadhat engem](<{ $link }>).
