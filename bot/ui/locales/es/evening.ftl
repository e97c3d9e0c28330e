### Model-translated from English; not checked by a native speaker.

lobby-opened-again = La sala está abierta, con los mismos ajustes. Quien organiza puede empezar.
notice-seated = 🪑 { $whom }: se liberó un asiento y es tuyo. Si no lo quieres, pulsa **Salir**.

button-voice = Sentar a mi canal de voz
notice-from_voice = 🎙️ { $whom }: { $by } te invita a esta mesa desde el canal de voz. Pulsa **Salir** si no vas a jugar.
refusal-not_in_voice = Únete primero a un canal de voz de este servidor.
refusal-nobody_to_seat = No puedo sentar a nadie más de tu canal de voz. Omito a quienes salieron, fueron sacados de la sala, pasaron a otra mesa, están aislados temporalmente o no pueden ver este canal.

notice-split = ✂️ { $by } dividió la mesa. Ahora en la segunda mesa, en { $thread }: { $whom }.
permission-create_public_threads = Crear hilos públicos
refusal-no_thread_made = Discord no creó el hilo, así que nada cambió. Inténtalo de nuevo.

button-guess = Pronosticar roles
guess-title = Tu pronóstico
guess-text = Tienes un solo pronóstico y no puedes cambiarlo. Nadie lo ve hasta el final, cuando se cuentan los aciertos.
guess-target = ¿Quién es { $character }?
guess-evil = ¿Quiénes son los { $count } del Mal?
guess-sealed = 🔮 Tu pronóstico queda sellado hasta el final.
guess-own = -# { $what }: { $seats }
guess-hit = { $character } ✅
guess-miss = { $character } ❌
guess-right = Mal: { $count } de { $of }
ending-guess = -# 🔮 Pronóstico de **{ $name }** en la misión { $quest }: { $score }
refusal-guess_seen_a_seat = Nadie que haya podido tener un asiento en esta partida puede pronosticar.
refusal-guessed_already = Tu pronóstico ya está sellado.
refusal-guess_too_late = Las misiones terminaron, así que ya es tarde para pronosticar.
refusal-too_many_guesses = Esta partida ya tiene { $most } pronósticos, que es mi límite.
refusal-guess_on_both_sides = Pusiste al mismo jugador en las dos respuestas. No se selló nada; pronostica de nuevo.

button-post = Publicar en el canal
posted-by = -# Publicado por { $name }
done-posted = Publicado.
refusal-not_posted = Discord no aceptó la publicación. Inténtalo de nuevo.
refusal-cannot_post_here = Para eso tengo que publicar aquí, y me faltan estos permisos: **{ $permissions }**.
refusal-may_not_post = Eso publica un mensaje, y no tienes permiso para enviar mensajes en este canal.
refusal-too_many_posts = Me pediste varias publicaciones seguidas. Espera medio minuto.
refusal-wider_audience = Un análisis solo se puede publicar donde se jugó su partida.

recap-heading = ### La velada del { $when }
recap-title = La velada
recap-sum =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    } · Bien { $good } · Mal { $evil }
recap-games = Partidas
recap-players = Jugadores
recap-honours = Honores
recap-wins = ganó { $wins } de { $games }
recap-computers = IA
honour-liar = Mejor engaño: { $names }
    .for = Misiones siendo del Mal: { $count }
honour-unfound = Merlín oculto: { $names }
    .for = Dagas esquivadas: { $count }
honour-dagger = Daga más certera: { $names }
    .for = Aciertos: { $count }
honour-judge = Mejor criterio: { $names }
    .for = Votos certeros en el Bien: { $count }%
refusal-nothing_to_recap = Aquí no se jugó ninguna partida hasta el final en la última semana.

dm-reminder = { $channel } · Misión { $quest } · Recordatorio: te toca.
dm-reminder_all = { $channel } · Misión { $quest } · Recordatorio: la mesa sigue esperando una respuesta.
games-title = ### Tus mesas
games-none = No tienes asiento en ninguna mesa. Abre una con `/avalon new` en un servidor.
games-move = 🔔 **Te toca** en { $channel } · Misión { $quest }
games-secret = 🔔 **Una jugada secreta**, quizá tuya, en { $channel } · Misión { $quest }
games-taken-over = 🤖 Una IA juega por ti en { $channel } · Misión { $quest }
games-waiting = ⏳ Esperando a otros en { $channel } · Misión { $quest }
games-lobby = 🏰 Una sala en { $channel }
games-more = -# Sin mostrar: { $count }
games-place = ⏳ Número { $place } en la lista de espera de { $channel }
