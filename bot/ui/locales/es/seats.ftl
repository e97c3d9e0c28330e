### Model-translated from English; not checked by a native speaker.

notice-somebody = Alguien
notice-majority = La mayoría
notice-handed_over = 🤖 { $by } pasó un asiento a una IA. Ahora juega por { $whom }, que puede recuperar su asiento; si no lo hace, la IA hará esta jugada.
notice-missed_twice = 🤖 Se acabó el tiempo dos veces seguidas. Ahora una IA juega por { $whom }, que puede recuperar su asiento.
notice-moved_on = ⏩ { $by } decidió seguir, así que una IA da las respuestas que faltan.
notice-replaced = 🪑 { $by } ocupó el asiento que dejó { $whom }.
notice-voted_in = 🪑 La mayoría le dio el asiento de { $whom } a { $taker }.
notice-request_lapsed = 🪑 { $whom }: el asiento que pediste ya no está libre.
notice-removed = 🚪 { $by } sacó a { $whom } de esta sala.
notice-host_asked = 👋 { $whom }: { $by } pregunta si sigues como anfitrión. Si no respondes, cualquier jugador podrá relevarte { $when }.
notice-host_here = 🏰 { $by } está aquí y sigue como anfitrión.
notice-host_taken = 🏰 { $by } queda como anfitrión, porque { $whom } no respondió.
notice-host_given = 🏰 { $by } dejó a { $whom } como anfitrión.
notice-host_left = 🏰 { $by } ya no está en la sala, así que { $whom } queda como anfitrión.
notice-host_passed = 🏰 El anfitrión ya no juega, así que { $whom } lo releva.
notice-set_up = 🛠️ { $by } (moderación) está cambiando la configuración de esta sala.
notice-started = 🛠️ { $by } (moderación) empezó la partida.
notice-pace = ⏱️ { $by } cambió el ritmo: **{ $pace }**.
notice-paused = ⏸️ { $by } pausó el reloj.
notice-resumed = ▶️ { $by } reanudó el reloj.
notice-extended = ⏰ { $by } añadió { $time }.
notice-pings_on = 🔔 { $by } activó las menciones.
notice-pings_off = 🔕 { $by } desactivó las menciones.

closed-ended_by_host = La terminó { $name } (anfitrión).
closed-ended_by_moderator = La terminó { $name } (moderación).

settings-host = Nombrar a otro anfitrión
settings-readmit = Readmitir a un jugador
button-ask-host = Llamar al anfitrión
button-take-hosting = Relevar al anfitrión
button-stay = Sigo aquí
host-absent = Si el anfitrión no da señales, llámalo. Si no responde, podrás relevarlo.
done-host-asked = Ya llamé al anfitrión. Si no responde, pulsa **Relevar al anfitrión** { $when }.
done-host-taken = Ahora eres anfitrión de esta sala.
done-host-given = La mesa tiene nuevo anfitrión.
done-stay = Sigues como anfitrión.

leave-ends = Si te vas, la partida termina aquí y no cuenta para nadie. ¿Irte de todos modos?
leave-plays-out = Eres la última persona en juego. Si te vas, las IA terminan esta partida puntuable y su resultado cuenta para todos. ¿Irte de todos modos?

refusal-rated_game_forgotten = Alguien de esta partida puntuable borró sus datos, así que no sé quién ha jugado en ella. Solo la mayoría de sus jugadores puede terminarla antes de tiempo.
refusal-rated_game = Esta partida es puntuable: solo acaba antes de tiempo si la mayoría vota por abandonarla o si la termina un moderador que no haya jugado en ella.
refusal-removed = Te sacaron de esta sala. El anfitrión puede readmitirte en **Ajustes**.
refusal-cannot_host = Solo puede ser anfitrión una persona que juegue en esta mesa.
refusal-hosting_already = Ya eres anfitrión.
refusal-host_has_time = Ya llamé al anfitrión. Si no responde, podrás relevarlo { $when }.
refusal-request_gone = Esa solicitud de asiento ya no está vigente.
refusal-too_many_changes = Cada cambio se anuncia a la mesa, y acaba de haber varios. Inténtalo de nuevo { $when }.

name-by-computer = { $name } _(jugó una IA)_
name-by-deadline = { $name } _(tiempo agotado)_
name-either = { $one } o { $other }
name-then = { $one }, luego { $other }
name-earlier = { $name } (antes en el asiento { $number })
name-erased = Jugador anterior ({ $number })
