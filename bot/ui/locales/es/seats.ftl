### Model-translated from English; not checked by a native speaker.

notice-somebody = Alguien
notice-majority = La mayoría
notice-handed_over = 🤖 { $by } pasó un asiento a una IA. Ahora juega por { $whom }, que puede recuperar su asiento; si no lo hace, la IA hará esta jugada.
notice-missed_twice = 🤖 Se acabó el tiempo dos veces seguidas. Ahora una IA juega por { $whom }, que puede recuperar su asiento.
notice-moved_on = ⏩ { $by } decidió seguir, así que una IA da las respuestas que faltan.
notice-replaced = 🪑 { $by } ocupó el asiento que dejó { $whom }.
notice-voted_in = 🪑 La mayoría le dio el asiento de { $owner } a { $by }. { $taker }: tu rol está en **Mi rol**. { $whom } no volvió.
notice-request_lapsed = 🪑 { $whom }: el asiento que pediste ya no está libre.
notice-removed = 🚪 { $by } sacó a { $whom } de esta sala.
notice-host_here = 🏰 { $by } está aquí y sigue organizando.
notice-host_taken = 🏰 Ahora organiza { $by }, porque { $whom } no respondió.
notice-host_given = 🏰 { $by } pasó el relevo: ahora organiza { $whom }.
notice-host_left = 🏰 { $by } ya no está en la sala, así que ahora organiza { $whom }.
notice-host_passed = 🏰 Quien organizaba ya no juega, así que ahora organiza { $whom }.
notice-set_up = 🛠️ { $by } (moderación) está cambiando la configuración de esta sala.
notice-started = 🛠️ { $by } (moderación) empezó la partida.
notice-pace = ⏱️ { $by } cambió el ritmo: **{ $pace }**.
notice-paused = ⏸️ { $by } pausó el reloj.
notice-resumed = ▶️ { $by } reanudó el reloj.
notice-extended = ⏰ { $by } añadió { $time }.
notice-pings_on = 🔔 { $by } activó las menciones.
notice-pings_off = 🔕 { $by } desactivó las menciones.

closed-ended_by_host = La terminó { $name }, que organizaba.
closed-ended_by_moderator = La terminó { $name } (moderación).

settings-host = Elegir quién organiza
settings-readmit = Readmitir a un jugador
button-ask-host = Llamar a quien organiza
button-take-hosting = Organizar yo
button-stay = Sigo aquí
host-absent = Si quien organiza no da señales, pregunta si sigue ahí. Si no responde, podrás organizar tú.
done-host-asked = Ya llamé a quien organiza. Si no responde, pulsa **Organizar yo** { $when }.
done-host-taken = Ahora organizas tú esta sala.
done-host-given = Ahora organiza otra persona.
done-stay = Sigues organizando tú.

leave-ends = Si te vas, la partida termina aquí y no cuenta para nadie. ¿Irte de todos modos?
leave-plays-out = Eres la última persona en juego. Si te vas, las IA terminan esta partida puntuable y su resultado cuenta para todos. ¿Irte de todos modos?

refusal-rated_game = Esta partida es puntuable: solo acaba sin resultado si { $votes } de sus jugadores votan por abandonarla o si la termina un moderador que no haya jugado en ella.
refusal-removed = Te sacaron de esta sala. Quien organiza puede readmitirte en **Ajustes**.
refusal-cannot_host = Solo puede organizar una persona que juegue en esta mesa.
refusal-hosting_already = Ya organizas tú.
refusal-host_has_time = Ya llamé a quien organiza. Si no responde, podrás organizar tú { $when }.
refusal-request_gone = Esa solicitud de asiento ya no está vigente.
refusal-too_many_changes = Cada cambio se anuncia a la mesa, y acaba de haber varios. Inténtalo de nuevo { $when }.

name-by-computer = { $name } _(jugó una IA)_
name-by-deadline = { $name } _(tiempo agotado)_
name-either = { $one } o { $other }
name-then = { $one }, luego { $other }
name-earlier = { $name } (antes en el asiento { $number })
name-erased = Jugador anterior ({ $number })
lobby-unready = Quienes tienen ⏳ deben pulsar **Unirme**.
start-unready = En una partida puntuable solo entra quien lo pidió hace poco. Falta la confirmación de { $names }.
button-start-without = Empezar sin ellos
button-ready = Yo juego
notice-unready = 👋 { $whom }: { $by } quiere empezar. Esta partida es puntuable, así que espera a que confirmes.
lobby-not-checked = Discord no me informó sobre algunos jugadores, así que no tienen asiento. Pueden pulsar **Unirme**.
refusal-not_checked = Discord no me dijo quién puede sentarse aquí, así que nada cambió. Inténtalo de nuevo.
refusal-may_not_sit = Para tener asiento hay que ser miembro de este servidor, poder ver el canal y no estar aislado temporalmente.
refusal-erased = Acabas de borrar tus datos, así que eso no contó.
refusal-seated_elsewhere = Tienes un asiento en { $channel }. Sal primero de esa mesa.
refusal-under_way = Eso ya está en marcha.
refusal-own_case = Ningún moderador decide su propio caso. Pídeselo a otro.
refusal-stays_slow = Una partida puntuable mantiene el ritmo lento, porque sus jugadores podrían estar durmiendo. Solo puede cambiarlo un moderador que no haya jugado en ella.
refusal-owner_not_told = Ese asiento está reservado para su titular, a quien no he podido avisar por MD. Mientras tanto, juega una IA.
refusal-owner_has_time = Ese asiento está reservado para su titular. Si no vuelve, podrás pedirlo { $when }.
refusal-needs_a_majority = Para eso hace falta la mayoría de quienes empezaron esta partida, y tú no tienes voto entre ellos.
refusal-decided = Las misiones terminaron, así que esta partida puntuable tendrá su resultado.
refusal-played_out = Las IA están terminando esta partida, y su resultado cuenta.
end-question-decided = Las misiones terminaron, así que esta partida puntuable tendrá su resultado. ¿Dejar que una IA haga las últimas jugadas?
dm-handed-over = { $channel } · Misión { $quest } · Una IA ocupó tu asiento.
handed-over-time = El resultado sigue contando para ti. Si no vuelves en { $time }, los demás jugadores pueden votar por darle el asiento a otra persona, que entonces verá tu rol.
notice-taken_back = 🪑 { $by } empezó en ese asiento y lo recuperó; lo ocupaba { $whom }.
notice-played_out = 🤖 { $why } La partida es puntuable, así que las IA la juegan hasta el final y su resultado cuenta.
played-out-abandoned = Todos los que seguían jugando votaron por abandonar, pero no son suficientes.
notice-abandon-rated = 🏳️ Alguien votó por abandonar esta partida puntuable. El voto es anónimo, y hacen falta { $votes } de quienes la empezaron.
done-abandon-rated = Tu voto quedó contado, y nadie sabrá que es tuyo. Hacen falta { $votes } de quienes empezaron, durante esta misión. Si votan todos los que siguen jugando y son menos, las IA terminan la partida y su resultado cuenta.
closed-abandoned-rated = Votaron por abandonarla más jugadores de los que tiene cualquiera de los dos bandos.
refusal-paused = La partida está en pausa. Cualquier jugador puede reanudarla desde **Más**.
notice-set_back = ⏪ Esta partida se restauró desde una copia de seguridad, así que continúa desde un momento anterior. Puede que sus roles ya se conozcan, por lo que **no es puntuable**. Quien organiza puede terminarla con `/avalon end`.

notice-idle_game-rated = 💤 { $whom }: esta partida está inactiva. Es puntuable, así que, si nadie la mantiene abierta, las IA la terminarán el { $when }.
notice-host_asked = 👋 { $whom }: { $by } pregunta si sigues organizando. Si no respondes, cualquiera de la mesa podrá tomar el relevo. Fin del plazo: { $when }.
