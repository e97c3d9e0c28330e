### Model-translated from English; not checked by a native speaker.

help =
    ## Így játsszuk az Avalont
    Öt–tíz játékos mindegyike titokban **Jó** vagy **Gonosz**. A Gonoszok kevesebben vannak, de ismerik egymást.
    ### Minden küldetés
    1. A **vezető** csapatot javasol.
    2. Mindenki **szavaz**. Ha nincs többség, a következő játékos vezet.
    3. A csapat titokban **kártyát** játszik. A Jóknak Sikert kell játszaniuk; a Gonoszok Kudarcot is játszhatnak. Egy Kudarc elbuktatja a küldetést (hét játékostól a 4. küldetéshez kettő kell).
    ### Győzelem
    🗡️ **Gonosz**: három elbukott küldetés, vagy egymás után öt elutasított csapat.
    🛡️ **Jó**: három sikeres küldetés. De **Merlinnek**, aki látja a Gonoszokat, rejtve kell maradnia: ha a **Bérgyilkos** ekkor megnevezi, a Gonoszok nyernek.
    ### Az asztalnál
    Beszélj, vádolj és blöffölj bátran, de a szerepedet soha ne mutasd meg. A küldetéssávon a számok a csapatlétszámok, a 🏆 siker, a 💀 bukás.
    `/avalon new`: várót nyit · `/avalon role`: megmutatja a szereped · `/avalon status`: lehozza az asztalt · `/avalon rules`: bármelyik karaktert elmagyarázza
help-in-play = ## Játékban ennél az asztalnál
help-possible =
    ## Előfordulhat ennél az asztalnál
    Titok, hogy e karakterek közül melyek vannak játékban.
help-everything =
    ## A szabályok
    Válassz egy karaktert, kártyát vagy modult, és elmagyarázom.
help-topic =
    ### { $name }
    { $about }
help-pick = Magyarázd el…
help-group-good = Jó karakterek
help-group-evil = Gonosz karakterek
help-group-rules = Modulok és opciók
help-group-cards = Kártyák és jelölők
help-group-extended = Bővített szabályok
help-cards = 🎴 **Kártyák és jelölők**: { $words }
topic-extended = { $name } (bővített)
word-basics = A játék menete
about-basics = { help }
    .short = Az egész játék egy képernyőn.
