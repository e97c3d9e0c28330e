### Model-translated from English; not checked by a native speaker.

button-suggest = Sugerir
button-role = Mi rol
button-record = Registro
button-help = Ayuda
button-confirm = Confirmar
button-cancel = Cancelar
button-rematch = Revancha
button-end = Terminar partida
button-table = Ir a la mesa
button-say-good = Es del Bien
button-say-evil = Es del Mal

cancelled = Cancelado. No cambió nada.
end-question = ¿Terminar esta partida para todos? Se revelan los personajes que haya y no cuenta para nadie.
end-done = Partida terminada.

claim-offer = Si quieres, dile a la mesa de qué bando es { $name }. Puedes mentir.
claim-made = Le dijiste a la mesa que { $name } es del **{ $side }**.
suggest-sent = Anotado. Si quien tiene la daga sabe que eres del Mal, ya le llegó.
suggest-line = 💭 { $by } sugiere a **{ $seats }**.
suggest-none = -# Aún no te ha llegado ninguna sugerencia. Aparecen en tus MD y en Sugerir.
