### Model-translated from English; not checked by a native speaker.

button-join = Beszállok
button-leave = Kiszállok
button-settings = Beállítások
button-start = Indítás
button-add = Gép hozzáadása
button-drop = Gép eltávolítása
button-how-to-play = Játékszabály
button-fill = Indítás gépekkel
lobby-title = ## 🏰 Avalon · { $count }/{ $most } hely
lobby-needs =
    { $missing ->
        [0] ✅ A házigazda indíthat.
        [one] Még egy játékos kell. Nyomd meg a **Beszállok** gombot!
       *[other] Még { $missing } játékos kell. Nyomd meg a **Beszállok** gombot!
    }
lobby-people = 👥 { $names }
lobby-computers = 🤖 { $names }
lobby-host = { $name } (házigazda)
lobby-invited = { $users }: még egy játék? Vár a **Beszállok** gomb!
lobby-plan = **{ $preset }**, { $players } játékosra
lobby-closed = **Ez a váró bezárt.**
lobby-opened = Megnyílt a váród. Ha mindenki beszállt, nyomd meg az **Indítás** gombot!
lobby-joined = Van helyed.
lobby-left = Kiszálltál a váróból.
lobby-started = -# Kiosztottam a karaktereket.
knight-sir = { $name } lovag
knight-dame = { $name } úrnő
computer-added = Egy gép helyet foglal.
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
lobby-dagger = 🔪 **Akinél a tőr van**: { $character }
lobby-drawn = -# 🎲 Sorsolt felállás; minden létszámhoz újat sorsolok.
lobby-drawn-anew = -# 🎲 Ehhez a létszámhoz újat sorsoltam.
lobby-redrawn = 🎲 { $preset }: új felállást sorsoltam { $players } játékosra.
settings-none = nincsenek
settings-joins-unasked = -# Ha a tőr játékban van, a szabad Gonosz helyre mindig { $character } kerül.

lobby-cannot-start = ⛔ **Ez a felállás nem indítható.**
lobby-short-too =
    { $missing ->
        [one] • Még egy játékos kell, hogy öten legyetek.
       *[other] • Még { $missing } játékos kell, hogy öten legyetek.
    }
lobby-fits = Ebben a formában { $players } játékos kell hozzá.
lobby-mend = -# A házigazda a Beállításokban módosíthatja.
mend-too_many = Vegyél ki { $extra } karaktert.
mend-needs = Vedd be, ami hiányzik, vagy maradjon ki: { $words }.
mend-only_one = Vedd ki az egyiket.
mend-assassin_without_target = Vegyél be egy célpontot, vagy hagyd ki őt.

settings-remembered = -# A csatorna következő várói ugyanezekkel a beállításokkal nyílnak.
