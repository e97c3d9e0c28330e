### Model-translated from English; not checked by a native speaker.

help-title = ## Cómo jugar a Avalon
help-title-table = ### Cómo jugar en esta mesa
help-sides = Cada jugador es, en secreto, del **Bien** o del **Mal**. El Mal está en minoría,
    .if-not-hidden_evil-or-not-table = pero conoce a los suyos.
    .if-hidden_evil-and-table = y puede que no todos los suyos se conozcan.
    .if-extended = Es secreto qué personajes se repartieron.
help-steps =
    1. El **Líder** propone un equipo para una misión.
    2. Todos **votan**. Sin mayoría, el mando pasa al siguiente jugador.
    3. El equipo juega **cartas** en secreto. Basta un Fracaso, que solo tiene el Mal, para que la misión fracase.
    .if-from_7 = En la misión 4 hacen falta dos.
    .if-not-table = Con siete jugadores o más, en la misión 4 hacen falta dos.
    .if-magic-and-table = La Magia invierte el resultado.
    .if-reversal = La Inversión puede invertir el resultado.
help-evil-wins =
    .if-not-no_fifth_vote = 🗡️ **El Mal gana** si fracasan tres misiones o se rechazan cinco equipos seguidos.
    .if-no_fifth_vote = 🗡️ **El Mal gana** si fracasan tres misiones. Tras cuatro equipos rechazados, el quinto sale sin votación.
    .if-redemption = Arturo puede remediar tres fracasos tempranos.
help-good-wins = 🛡️ **El Bien gana** si tres misiones tienen éxito.
    .if-dagger-and-table = Pero al Mal le queda un intento, la daga, y gana si señala a { $targets }.
    .if-not-table = Pero **Merlín**, que ve al Mal, debe seguir oculto: si la daga del Mal lo señala, al final gana el Mal.
    .if-merlin-and-table = Merlín ve al Mal y debe disimularlo.
    .if-rogues-and-table = Un Pícaro puede quedarse él solo con la victoria de su bando.
help-talk = 💬 Engaña cuanto quieras, pero nunca muestres tu rol.
button-back-to-help = Volver a Cómo jugar
button-all-rules = Todas las reglas

help-everything =
    ## Las reglas
    Elige un personaje, una carta o una regla para ver su explicación.
help-topic = ### { $name }
help-card = 🎴 **{ $name }**: { $about }
help-option = 📜 **{ $name }**: { $about }
help-goal = 🎯 { $goal }
help-owners = -# Quién la juega: { $words }
help-member = - **{ $name }** · { $short }
help-not-in-play = -# No está en juego en esta mesa.
help-version-avalon = **Con las reglas habituales**
help-version-extended = **Con las reglas extendidas**
help-group-characters = Personajes…
help-group-play = Reglas y estrategia…
help-group-good = Personajes del Bien…
help-group-evil = Personajes del Mal…
help-group-rules = Reglas, módulos y opciones…
help-group-cards = Cartas y fichas…
help-group-extended = Las reglas extendidas…

topic-basics = Cómo jugar
about-basics =
    .short = Todo el juego en una pantalla.
topic-teams = El Líder y el equipo
about-teams = El Líder propone un equipo del tamaño que pide la misión, y puede incluirse o no. El primer Líder sale al azar, y el mando pasa al siguiente asiento tras cada rechazo y cada misión.
    .if-lead_to_victory-and-table = «Rumbo a la victoria» permite tomarlo fuera de turno.
    .if-trapper-and-table = Con el Trampero, cada equipo tiene un miembro más.
    .short = Quién propone el equipo y cómo pasa el mando.
topic-voting = Votación
about-voting = Todos votan cada equipo en secreto y pueden cambiar su voto hasta que estén todos. Luego se muestra qué votó cada uno. Debe aprobarlo más de la mitad, así que un empate es un rechazo.
    .if-not-no_fifth_vote = Tras un rechazo, el mando pasa al siguiente jugador; con cinco seguidos, gana el Mal.
    .if-no_fifth_vote = Tras un rechazo, el mando pasa al siguiente jugador; tras cuatro seguidos, el siguiente equipo sale sin votación.
    .if-charge-and-table = Quien tiene «¡A la carga!» vota primero y a la vista.
    .if-king_returns-and-table = «Vuelve el Rey» puede vetar un equipo aprobado.
    .short = Debe aprobar más de la mitad; un empate es un rechazo.
topic-hammer = La quinta propuesta
about-hammer = A la quinta propuesta de una misión se la llama el martillo.
    .if-not-no_fifth_vote = Se vota como cualquier otra, pero si se rechaza, el Mal gana de inmediato. Por eso el Bien la aprueba, y mira con tiempo a quién le tocaría hacerla. La cuenta se reinicia en cada misión.
    .if-no_fifth_vote = En esta mesa no se vota: el equipo del Líder sale de inmediato. Antes de rechazar un equipo, mira a quién le tocaría hacerla. La cuenta se reinicia en cada misión.
    .if-king_returns-and-table-and-not-no_fifth_vote = «Vuelve el Rey» cuenta como un rechazo, y puede ser el quinto.
    .if-king_returns-and-no_fifth_vote = «Vuelve el Rey» cuenta como un rechazo, pero no puede vetar el quinto equipo.
    .short = El martillo: si se rechaza, gana el Mal.
    .short-if-no_fifth_vote = El martillo: su equipo sale sin votación.
topic-quests = Misiones
about-quests = Hay hasta cinco misiones. Cada miembro de un equipo aprobado juega una carta en secreto, y la mesa ve cuántas de cada tipo contaron. Basta un Fracaso para que la misión fracase.
    .if-from_7 = En la misión 4 hacen falta dos.
    .if-not-table = Con siete jugadores o más, en la misión 4 hacen falta dos.
    .if-magic-and-table = Después, una Magia invierte el resultado.
    .if-reversal = Después, la Inversión puede invertir el resultado.
    .if-messengers-and-table = Los Mensajes pueden añadir o quitar un Fracaso en la misión 5.
    .if-betrayal = Una Traición puede convertir en fracaso el éxito de la misión 4.
    .short = Cómo deciden las cartas una misión.
topic-claims = Declaraciones
topic-strategy = Estrategia
about-strategy = **Si eres del Bien**, fíjate en los votos además de las cartas: ¿quién aprobó, sin estar en él, un equipo que fracasó?
    .if-not-no_fifth_vote = Rechaza los equipos de los que dudes, pero nunca el quinto. **Si eres del Mal**, vota y habla como alguien del Bien, y evita dos Fracasos donde basta uno.
    .if-no_fifth_vote = Rechaza los equipos de los que dudes, salvo que dudes más del quinto Líder. **Si eres del Mal**, vota y habla como alguien del Bien, y evita dos Fracasos donde basta uno.
    .if-merlin = **Merlín** debe guiar con sutileza, porque acertar demasiado lo delata. El resto del Bien puede atraer la daga hablando con seguridad.
    .if-dagger = El Mal debe fijarse toda la partida en quién parece saber demasiado.
    .short = Unas primeras ideas para cada bando.
topic-big_box = Big Box
about-big_box = La Big Box es la edición de Avalon con muchos más personajes y módulos. Su modo añade de uno a tres a una base clásica, en una mezcla adecuada al número de jugadores. Quien organiza también puede elegirlos uno a uno en Ajustes.
    .short = Más personajes y módulos, y el modo que los mezcla.

also-basics = reglas, ayuda, ganar, victoria, objetivo, resumen, principiante, bien, mal, buenos, malos, bandos
also-teams = líder, equipo, propuesta, proponer, mando, corona, tamaño del equipo
also-voting = votar, voto, votos, aprobar, rechazar, rechazo, empate, mayoría
also-hammer = martillo, quinta propuesta, quinta, cinco rechazos, contador de rechazos
also-no_fifth_vote = regla de la casa, reglas de la casa, equipo forzado
also-quests = misión, cartas, dos fracasos, misión 4
also-claims = declaración, decir, hablar, engañar, mentir, acusar
also-strategy = consejos, tácticas, trucos
also-extended = THavalon, extendido, reparto secreto
also-lancelots = lancelot, lanzarote
also-messengers = mensajero, mensaje, mensajes, refuerzos
also-lovers = amante, enamorados
also-sorcerers = hechicero, brujo
also-rogues = pícaro, victoria parcial
also-plots = intriga, carta de intriga, trama, complot
also-dagger = daga, asesinato, asesinar, puñal
also-loyalty = prueba, lealtad
also-servant = sirviente leal, leal sirviente de Arturo, siervo, siervo leal
also-minion = esbirro de Mordred, secuaz, espía
also-untrustworthy_servant = reclutamiento, reclutar
also-allegiance = cambio, sin cambio, carta de bando
also-trapper = trampa
also-excalibur = espada

help-unknown = No conozco ningún personaje, carta ni regla que se llame «{ $typed }».
help-did-you-mean = ¿Buscabas algo de esto?
topic-board = Cómo leer el tablero
also-board = leyenda, clave, imagen, símbolos, iconos
about-board =
    Cada fila es una persona y cada columna, una misión. La columna ancha es la misión actual, con un hueco para cada propuesta.
    - Un número dentro de un anillo es el tamaño del equipo de una misión.
    - Un trofeo es un éxito y una calavera roja, un fracaso. La cifra de debajo cuenta las cartas de Fracaso. Una flecha dorada indica que una regla invirtió el resultado.
    - Un escudo marca a quien va en un equipo y una corona, a su Líder. Las coronas tenues indican quién lidera después y el martillo, quién haría la quinta propuesta.
    - Una marca de verificación es un voto para aprobar y una cruz, un voto para rechazar.
    - Una insignia redonda es una ficha. La línea del pie dice cuál.
    .short = Qué significan las marcas de la imagen.
help-commands = -# `/avalon new` abre una sala · `/avalon solo` para jugar contra las IA en tus MD · `/avalon rules` explica cualquier término
help-commands-table = -# `/avalon rules` explica cualquier término.
about-claims = Cualquiera puede decir lo que sea en cualquier momento, sea verdad o no, pero nadie puede mostrar su rol. **Decir…** lo deja registrado: el bando de alguien, quién eres, qué jugaste, qué opinas de un equipo o una pregunta para una IA. También puedes escribirlo mencionándome. Las IA tienen en cuenta lo registrado y responden. En cada misión puedes decir el bando de 5 personas y otras 10 cosas.
    .short = Decirle a la mesa lo que piensas, y que quede registrado.
