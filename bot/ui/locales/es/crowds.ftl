### Model-translated from English; not checked by a native speaker.

lobby-title-crowd = ## 🏰 Avalon · { $count } personas
lobby-waiting = ⏳ **Con una sola mesa, quedarían en espera**: { $names }
lobby-waits = Ya estás dentro. Si quien organiza empieza con una sola mesa, tienes el número { $place } en la lista de espera.
done-voice = Ya les avisé. Una partida puntuable espera a que confirmen.
refusal-waiting_list_full = Aquí ya hay { $most } personas, que es mi límite.

button-tables = Jugar en dos mesas
button-start-tables =
    { $count ->
        [one] Empezar con una mesa
       *[other] Empezar con { $count } mesas
    }
button-one-table = Una mesa aquí; el resto espera
button-not-new = Agrupar por puntuación
button-not-rating = Mezclar con gente nueva
button-again = Otra vez
night-offer = ### A punto para jugar: { $count }
night-unready = ⏳ Quedan fuera de una partida puntuable si no pulsan **Unirme**: { $names }
night-size = Otro reparto de mesas
night-tables =
    { $count ->
        [one] 1 mesa de { $size }
       *[other] { $count } mesas de { $size }
    }
night-sit-out =
    { $count ->
        [0] Nadie se queda fuera.
        [one] Una persona descansa y tendrá prioridad la próxima vez.
       *[other] { $count } personas descansan y tendrán prioridad la próxima vez.
    }
night-mix-new = -# Mezclo las mesas para que cada cual conozca a gente nueva. Cada mesa tiene su hilo.
night-mix-rating = -# Las personas con puntuación parecida se sientan juntas. Cada mesa tiene su hilo.
night-thread = Avalon: mesa { $number }
night-own-table = Tu mesa está en { $channel }.
night-title = ## 🏰 Noche de juegos
night-score = { $channel } { $track } · { $state }
night-players = { $count } personas
night-next =
    { $count ->
        [0] Para la próxima ronda, pulsa **Unirme** aquí, u **Otra vez** cuando termine tu partida.
       *[other] 👥 **En la próxima ronda ({ $count })**: { $names }
    }
night-host = -# { $name } empieza la próxima ronda.
night-no-host = -# La empieza quien llegue primero.
night-joined = Estás en la próxima ronda, que empieza desde { $channel }.
notice-at_table = 🪑 { $whom }: esta es tu mesa.
refusal-too_few_for_a_table = Una mesa necesita { $size } personas. A punto para jugar: { $count }.
refusal-game_night = Esta sala reparte a su gente en mesas, cada una en un hilo. Pulsa **Empezar** allí.
refusal-cannot_make_threads = Cada mesa necesita un hilo, y me faltan estos permisos: **{ $permissions }**. Pide a quien administra el servidor que me los dé en este canal.
refusal-no_threads_here = Solo puedo crear los hilos de las mesas en un canal de texto o junto a uno de sus hilos públicos. Usa `/avalon new` en un canal de texto, o empieza aquí con una sola mesa.

button-call = Avisar a más gente
button-calls = Avísame para jugar
button-call-tonight = Avísame esta noche
button-call-always = Avísame cualquier día
button-call-never = No me avises más
calls-never = 🔕 No estás en la lista de avisos de este servidor.
calls-tonight = 📣 Estás en la lista de avisos de este servidor hasta esta hora: { $when }.
calls-always = 📣 Estás en la lista de avisos de este servidor hasta que digas lo contrario.
calls-about = -# Una sala a la que le falte poca gente puede mencionar a quienes estén en la lista, a cada persona como mucho una vez cada { $hours } horas.
notice-called =
    📣 { $whom }: { $by } necesita { $missing ->
        [one] una persona más
       *[other] { $missing } personas más
    } para jugar a Avalon.
done-call = Personas avisadas: { $count }.
refusal-not_short = Solo puede avisar una sala a la que le falten { $most } personas o menos.
refusal-nobody_to_call = En la lista de avisos no hay nadie que esté libre, vea este canal y no haya recibido un aviso hace poco. Para entrar en la lista, se usa `/avalon call`.

button-unplan = No abrir sala
permission-manage_events = Gestionar eventos
plan-how = Para programar una partida, crea un evento en **Eventos** del servidor. Luego elígelo con `/avalon plan event:` en el canal donde se vaya a jugar.
plan-made = 📅 Cuando empiece **{ $name }**, el { $when }, abriré aquí una sala y avisaré a quienes hayan marcado «Me interesa». Puedes mover o cancelar el evento en Discord.
plan-repeats = -# El evento se repite, y la sala también. Discord no me informa si se mueve o se cancela solo una de sus fechas.
done-unplan = No se abrirá ninguna sala para ese evento.
notice-planned = 📅 { $whom }: la partida programada empieza ahora.
    .to-nobody = 📅 La partida programada empieza ahora.
notice-planned-running = 📅 { $whom }: es la hora de la partida programada, pero aquí ya hay una en curso.
    .to-nobody = 📅 Es la hora de la partida programada, pero aquí ya hay una en curso.
refusal-unknown_event = Ese no es uno de los próximos eventos de este servidor. Elige uno de la lista mientras escribes.
refusal-event_has_begun = Ese evento ya empezó. Abre su sala con `/avalon new`.
refusal-no_event_now = Discord no me dio los datos de ese evento, así que nada cambió. Inténtalo de nuevo.
refusal-cannot_see_event = Me falta este permiso en el canal de voz de ese evento: **{ $permissions }**.
refusal-not_your_event = Eso solo puede hacerlo quien lo creó o alguien con este permiso: **{ $permissions }**.
refusal-too_many_plans = Este servidor ya tiene { $most } partidas programadas, que es mi límite.
notice-idle_lobby = 💤 { $whom }: esta sala está inactiva. Si nadie la mantiene abierta, se cerrará el { $when }.
    .to-nobody = 💤 Esta sala está inactiva. Si nadie la mantiene abierta, se cerrará el { $when }.
refusal-not_the_organiser = Solo puede hacerlo quien empezó esta noche de juego, o alguien con el permiso Gestionar mensajes.
