### Model-translated from English; not checked by a native speaker.

opening-solo =
    ## 🏰 Empieza la partida
    Asientos: { $order }
    -# 💬 Escribe a las IA, por ejemplo «¿de quién sospechas?».
solo-greeting = Tu partida de Avalon está a punto de empezar aquí.
solo-here = La partida empezó.
solo-in-dms = La partida empezó en tus MD.
solo-place = tus MD
solo-your-move = 👉 **Te toca.**
solo-replace = Tienes una partida en solitario en curso. ¿Terminarla y empezar la nueva?
solo-plays-on = Esta partida sigue desde un momento de otra. Todo lo anterior está en **Registro**.
solo-dealt-again = Todo lo que entonces no podías saber se repartió de nuevo.
solo-same-deal = Ningún otro reparto encaja con lo que habías visto, así que cada cual conserva su rol.
button-play-again = Jugar otra vez
button-start-anew = Terminarla y empezar
button-give-up = Terminar
button-hint = Pista
refusal-dms_closed = No puedo enviarte MD. Toca el nombre de este servidor, abre **Ajustes de privacidad** y activa **Mensajes directos**. Si me bloqueaste, desbloquéame. Luego inténtalo de nuevo.
refusal-no_dm_now = Discord no me dejó escribirte ahora. Inténtalo de nuevo en un minuto.
refusal-unknown_wish = No conozco ese bando o personaje. Elige uno de la lista.
refusal-not_in_preset = Con { $players } personas, ese modo no incluye: { $words }. Elige otro modo u otro personaje.

button-coach = Aconséjame
button-playon = Seguir desde aquí
coach-title = ## 🎓 Tu coach
coach-mistakes =
    { $count ->
        [0] No cometiste ningún error claro. Juzgo por lo que podías saber entonces.
       *[other] Juzgo por lo que podías saber entonces, no por el resultado.
    }
coach-nothing = No cometiste ningún error claro, y ninguna jugada tuya destacó.
coach-mistake = **⚠️ Misión { $quest }, propuesta { $proposal }** · unos { $points } puntos de tu probabilidad de ganar
coach-good = **⭐ Bien jugado: misión { $quest }, propuesta { $proposal }**
coach-knew = -# Desde tu asiento, más probables del Mal: { $suspects }
coach-knew-nothing = -# Desde tu asiento, nadie destacaba como del Mal.
coach-did = Tú: { $move }
coach-expert = Jugada experta: { $move }
coach-hint = 🎓 Jugada experta: { $move }
coach-chance = -# Tu probabilidad de ganar ronda el { $share }.
coach-move = **{ $picks }**
    .propose = proponer a **{ $picks }**
    .vote = **{ $picks }** el equipo de { $team }
    .card = jugar **{ $picks }**
    .assassinate = señalar a **{ $picks }**
coach-why =
    .fifth = Si se rechaza la quinta propuesta, pierdes de inmediato.
    .too_few = Sin ti no hay bastantes jugadores del Bien para que ese equipo sea seguro.
    .known_evil = Podías saber con certeza que { $seats } era del Mal.
    .risky = Con { $seats }, la probabilidad de que ese equipo fuera seguro era del { $share }.
    .sound = La probabilidad de que ese equipo fuera seguro era del { $share }.
    .safer = Su probabilidad de ser seguro era solo del { $share }, pero esperar no prometía nada mejor.
    .hide = Actuar solo según lo que ve toda la mesa te oculta de la daga.
    .wins = Le conviene al Mal. La probabilidad de que ese equipo fuera seguro era del { $share }.
    .blend = Es lo que haría alguien del Bien, y el Mal necesita la confianza de la mesa.
    .only = Es la única carta que puedes jugar.
    .partner = Basta con { $seats } para que fracase, y un Fracaso de más te delataría a ti también.
    .decides = Un Fracaso le da al Mal una misión más, y quizá no haya otra ocasión.
    .cover = Con un Éxito ahora te ganas la confianza para otra misión.
    .likeliest = { $seats } era la opción más probable, con un { $share }.
    .close = No hay un dato que lo decida por sí solo.
refusal-did_not_play = Los consejos son para quienes jugaron esta partida.
refusal-rules_have_changed = Las reglas cambiaron desde esa partida, así que no puedo repasarla.
debrief-lies = ### Mentiras
debrief-other-claims = ### Otras declaraciones
debrief-in-quest = (misión { $quest })
debrief-aim = 🤖 Para la daga, { $name } era la opción más probable, con un { $share }.
debrief-aim-other = 🤖 Para la daga, { $name } tenía un { $share }: no era la opción más probable. También atiende a las sugerencias de su bando, y una IA de nivel aficionado se arriesga.

settings-room = Dónde se juega
settings-players = ### Participantes
settings-more = ### Más ajustes
button-page-characters = Personajes
button-page-players = Participantes
button-page-more = Más
room-online = En línea
    .short = Cada cual juega desde su pantalla.
room-hands = En persona, a mano alzada
    .short = En un mismo lugar, sin menciones ni reloj. Cualquiera anota los votos.
    .line = 🪑 **En persona**, votando a mano alzada. Hay que unirse en el orden de los asientos.
room-ballots = En persona, con el teléfono
    .short = En un mismo lugar, sin menciones ni reloj. Los votos son secretos hasta que estén todos.
    .line = 🪑 **En persona**, votando con el teléfono. Hay que unirse en el orden de los asientos.
lobby-order = 🪑 En sentido horario: { $names }
lobby-started-in-person = Los roles están repartidos. Tapa tu teléfono y pulsa **Mi rol**.
button-reseat = Cambiar el orden
reseat-text = El mando pasa en sentido horario, así que el orden debe ser el de los asientos.
reseat-moved = Esta persona
reseat-after = se sienta justo después de
refusal-two_players = Elige a dos personas distintas que estén en la mesa.
look-everybody = 📱 **Todo el mundo:** tapa tu teléfono y pulsa **Mi rol**.
look-some = 📱 **{ $seats }:** hay novedades en **Mi rol**.
waiting-for = -# Aún sin votar: { $seats }
button-hands = Anotar la votación
button-correct = Corregir la votación
hands-text = La votación sobre { $team }.
hands-who = ¿Quién rechazó el equipo?
    .note = No marques a nadie si todo el mundo lo aprobó.
hands-entered = Anotado. En contra: { $seats }.
hands-ends = Con { $seats } en contra, este puede ser el quinto rechazo, y entonces **el Mal gana de inmediato**. ¿Es correcto?
refusal-too_late_to_correct = La partida ya avanzó, o desde entonces se mostró un secreto, así que esa votación se mantiene.
coach-scope = -# Juzgo propuestas, votos, Éxito frente a Fracaso, y a quién señalas como Merlín.
