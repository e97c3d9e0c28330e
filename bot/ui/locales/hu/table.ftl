### Model-translated from English; not checked by a native speaker.

button-suggest = Tipp
button-role = Szerepem
button-record = Napló
button-help = Súgó
button-confirm = Megerősítés
button-cancel = Mégse
button-rematch = Visszavágó
button-end = Játék befejezése
button-table = Ugrás az asztalhoz
button-say-good = Azt mondom: Jó
button-say-evil = Azt mondom: Gonosz

cancelled = Megszakítva. Semmi sem változott.
end-question = Mindenki számára bezárod ezt az asztalt? A kiosztott karakterek kiderülnek, és a játék senkinek sem számít.
end-done = Vége.

claim-offer = Ha szeretnéd, mondd el az asztalnak, melyik oldalon áll { $name }. Hazudhatsz is.
claim-made = Azt mondtad az asztalnak, hogy { $name } **{ $side }**.
suggest-sent = Feljegyeztem. Ha a tőr birtokosa Gonoszként ismer téged, megkapta.
suggest-line = 💭 { $by } tippje: **{ $seats }**.
suggest-none = -# Még nem kaptál tippet. Privát üzenetben és a Tipp gombnál jelennek meg.
