### Model-translated from English; not checked by a native speaker.

refusal-game_over = La partida terminó.
refusal-not_your_turn = Esta jugada no te toca a ti.
refusal-wrong_move = La partida espera la jugada «{ $expected }», no «{ $text }».
refusal-pick_count =
    { $count ->
        [one] Elige exactamente uno.
       *[other] Elige exactamente { $count }, sin repetir.
    }
refusal-not_for_you = Ahora no puedes elegir eso: todos ven las mismas opciones, para que no delaten a nadie. **Mi rol** dice qué puede hacer tu personaje.
refusal-not_offered = «{ $text }» no está entre las opciones.
refusal-bad_claim = Una declaración indica a otro jugador y un bando: Bien o Mal.

refusal-barred =
    🚫 { $reason }
    -# Eso no contó, así que elige de nuevo. Todos ven las mismas opciones, para que no delaten a nadie.
why = Ahora no puedes elegir eso. **Mi rol** dice qué puede hacer tu personaje.
why-yourself = No puedes elegirte a ti.
why-not_own = { $pick } no es una carta tuya. Quién la juega: { $owners }.
why-side =
    { $count ->
        [one] Eres del { $side }, así que debes jugar { $legal }.
       *[other] Eres del { $side }, así que solo puedes jugar { $legal }.
    }
why-character =
    { $count ->
        [one] Tu personaje debe jugar { $legal } en todas las misiones.
       *[other] Tu personaje solo puede jugar { $legal }.
    }
why-spent = Ya no te quedan cartas de { $pick }.
why-watched = Estás bajo vigilancia, así que no puedes jugar { $pick } en esta misión.
why-brute = Eres el Bruto, así que debes jugar Éxito en las misiones 4 y 5.
why-lancelot = Eres el Lancelot que ahora es del Mal, así que debes jugar Fracaso.
why-side_shows = Eres del { $side }, así que debes mostrar { $legal }.
why-character_shows = Tu personaje debe mostrar { $legal } en todas las pruebas de lealtad.
why-cannot_betray = Tu personaje no puede traicionar una misión, así que debes pasar.

refusal-too_many = Con { $players } jugadores, el { $side } tiene { $seats } asientos, pero hay { $count } personajes.
refusal-twice = { $words }: solo puede estar una vez en la partida.
refusal-wrong_table = { $words }: no se reparte con { $players } jugadores.
refusal-needs = { $words }: no se puede jugar sin { $needed }.
refusal-assassin_without_target = El Asesino necesita a quién buscar: Merlín, los Mensajeros o los Amantes.
refusal-plain_minion = Sin { $without }, { $words } equivale a un simple Esbirro.
refusal-percival_unopposed = Con cinco jugadores, Percival hace muy fuerte al Bien. Añade a Morgana o a Mordred.
refusal-only_one = { $words } no pueden estar en la misma partida.
refusal-nobody_to_see = { $words } solo se reparte si tiene a quién ver.
refusal-no_target = Las reglas extendidas necesitan a Merlín o a los Amantes.
refusal-best_without_merlin = { $words }: mejor en partidas sin Merlín.
refusal-nothing_checks = { $words }: solo influye si hay pruebas de lealtad. Añade la Dama del Lago, el Árbitro de la Lluvia, el Clérigo o, desde siete jugadores, las cartas de intriga.
refusal-small_table = Mejor con { $players } jugadores o más: { $words }.

refusal-no_table = No hay ninguna partida en este canal. Abre una con `/avalon new`.
refusal-channel_taken = Este canal ya tiene una mesa. `/avalon status` la trae al final; para una segunda partida, usa un hilo u otro canal.
refusal-unknown_table = No tengo datos de esa partida. Abre una nueva con `/avalon new`.
refusal-unreadable_table = No puedo leer el estado guardado de esta partida. Alguien con el permiso Gestionar mensajes puede liberar el canal con `/avalon end`.
refusal-table_over = Esa mesa ya se cerró. Abre una nueva con `/avalon new`.
refusal-already_started = Esa partida ya empezó.
refusal-not_started = La partida aún no ha empezado, así que nadie tiene rol.
refusal-host_only = Eso solo puede hacerlo quien organiza o alguien con el permiso Gestionar mensajes.
refusal-already_seated = Ya tienes asiento.
refusal-table_full = La mesa está llena: pueden jugar diez como máximo.
refusal-no_computer = No hay ninguna IA en esta mesa.
refusal-which_player = No sé a qué jugador te refieres. Elige uno de la lista mientras escribes.
refusal-not_in_lobby = No tienes asiento en esta sala.
refusal-too_few =
    { $missing ->
        [one] Avalon necesita cinco jugadores: debe unirse uno más, o una IA puede ocupar el asiento.
       *[other] Avalon necesita cinco jugadores: deben unirse { $missing } más, o las IA pueden ocupar los asientos.
    }
refusal-spectator = No juegas en esta partida, pero puedes quedarte a mirar.
refusal-prompt_closed = Esa jugada ya terminó, así que tu clic no contó. `/avalon status` muestra cómo va la partida.
refusal-may_not_end = Solo quien organiza o alguien con el permiso Gestionar mensajes puede terminar la partida.
refusal-not_a_server = Las partidas se juegan en un canal de un servidor que me haya añadido.
refusal-unknown_control = No reconozco ese control. `/avalon status` muestra la mesa tal como está ahora.
refusal-claimed_already = Eso ya lo dijiste.
refusal-too_many_claims = Ya hiciste tus { $most } declaraciones de bando en esta misión. Di el resto en el chat.
refusal-nothing_to_export = En este canal aún no se ha jugado ninguna partida hasta el final.
refusal-too_fast = Son demasiados clics y comandos a la vez, así que este **no contó**. Espera unos segundos.
refusal-too_many_tables = Este servidor ya tiene { $most } mesas abiertas, que es mi límite. Primero tiene que terminar alguna.
refusal-too_many_lobbies = Ya organizas { $most } salas, que es mi límite. Primero empieza una partida o sal de una sala.
refusal-restarting = Me estoy reiniciando, así que eso no contó. Inténtalo en un momento; la partida está a salvo.
refusal-not_saved = No pude guardarlo, así que **no contó**. Inténtalo de nuevo.
refusal-internal = Algo falló de mi lado. `/avalon status` muestra cómo va la partida; inténtalo de nuevo.
refusal-no_database_now = Mi base de datos no funciona en este momento, así que no cambió nada. Las partidas están a salvo. Si esto sigue así, avisa a quien me aloja.
slow-answer = ⏳ Esto está tardando demasiado y aún no está confirmado. Mi respuesta llegará después.
