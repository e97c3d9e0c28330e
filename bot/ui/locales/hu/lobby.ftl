### Model-translated from English; not checked by a native speaker.

button-join = Beszállok
button-leave = Kiszállok
button-settings = Beállítások
button-start = Indítás
button-add = Gép hozzáadása
button-drop = Gép eltávolítása
button-fill = Indítás gépekkel
lobby-title = ## 🏰 Avalon · { $count }/{ $most } hely
lobby-needs =
    { $missing ->
        [0] Minden kész. A játékot a házigazda indítja.
        [one] Még egy játékos kell. Nyomd meg a **Beszállok** gombot!
       *[other] Még { $missing } játékos kell. Nyomd meg a **Beszállok** gombot!
    }
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } · házigazda
lobby-invited = { $users }: még egy játék? Vár a **Beszállok** gomb!
lobby-plan = **{ $preset }**, { $players } játékosra
lobby-closed = **Ez a váró bezárt.**
lobby-opened = Megnyílt a váród. Ha mindenki beszállt, nyomd meg az **Indítás** gombot!
lobby-joined = Van helyed. A szerepedet privát üzenetben kapod meg.
lobby-left = Kiszálltál a váróból.
lobby-started = Kiosztottam a karaktereket.
computer-added = { $name } helyet foglal.
computer-removed = Egy gép felállt az asztaltól.
cast = { $side }: { $characters }
cast-possible = { $side }, { $seats } ezek közül: { $characters }
cast-options = 📜 **Extrák**: { $options }
opening =
    ## 🏰 Kezdődik a játék
    A szerepedet a privát üzeneteid között és a **Szerepem** gombnál találod.
    Ülésrend: { $order }
settings-title = ### Beállítások
settings-preset = Indulj ki egy sablonból
settings-good = Jó karakterek
settings-evil = Gonosz karakterek
settings-options = Modulok és opciók
settings-remove = Játékos eltávolítása
lobby-pace = ⏱️ **Tempó**: { $pace }
