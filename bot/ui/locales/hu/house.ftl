### Model-translated from English; not checked by a native speaker.

button-house = Háziszabályok
button-to-settings = ◀ Beállítások
house-title = ### Háziszabályok
house-pick = Szabály módosítása
cast-house-rule = 🏠 **Háziszabály**: { $rule }
length-discussed = **Időre**: javaslatra, szavazásra, merényletre
length-other = **Időre**: minden más lépésre
length-slow = **Lassú**: minden lépésre

button-setups = Összeállítások
button-save-setup = Összeállítás mentése
setups-title = ### Mentett összeállítások
setups-about = -# A Beállítások sablonjai közül vagy az `/avalon new setup:` paranccsal választhatsz. Ha létszámonként mást szeretnél, ments más karaktereket ugyanazzal a névvel, másik létszámtól.
setups-delete = Összeállítás törlése
setup-line = **{ $name }** · { $sizes }
setup-sizes = Mentve { $sizes } főre
setup-name = Név
setup-from = Hány főtől?
    .note = Ezek a karakterek ettől a létszámtól a névhez mentett következő létszámig játszanak.
setup-saved = ✅ Mentve ezen a néven: **{ $name }**. A váró mostantól ezt játssza.
setup-deleted = Töröltem. Amelyik váró ezt játssza, annál megmarad.
refusal-blank_name = A névben legalább egy látható karakternek kell lennie.
refusal-unknown_setup = Ezen a szerveren nincs ilyen nevű összeállítás. A házigazda a **Beállítások** alatt menthet egyet.
refusal-preset_and_setup = Vagy sablont adj meg, vagy mentett összeállítást, de ne mindkettőt.
refusal-not_your_setup = Ezt az összeállítást csak az módosíthatja, aki először mentette, vagy akinek van Üzenetek kezelése jogosultsága.
refusal-too_many_setups = Ezen a szerveren már { $most } összeállítás van, ennél több nem lehet. Előbb törölj egyet!

setup-overwrite = Ezen a szerveren már van ilyen: **{ $name }**. Lecseréled mindenki számára ennek a várónak a beállításaira?
setup-kept = -# Megmaradnak a karakterei { $sizes } főre.
setup-delete = Törlöd a szerver minden tagja számára ezt: **{ $name }**? Ez nem vonható vissza.
button-overwrite = Lecserélem
button-delete = Törlöm
setup-save-text = A szerver minden tagja számára elmenti a váró összes beállítását, a mostani karakterekkel.
