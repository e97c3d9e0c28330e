### Model-translated from English; not checked by a native speaker.

button-say = Decir…
say-title =
    ### Dile a la mesa
    -# Sea verdad o no. Todos lo ven, y las IA lo tienen en cuenta. También puedes mencionarme y escribirlo.
say-team = Quiero a estos, hasta { $count }…
say-ask = Preguntar a una IA…
say-ask-title = ### Pregunta a { $name }
say-ask-pick = Elige una pregunta
say-option =
    .trust = Confío en { $name }
    .good = { $name } es del Bien, seguro
    .own-good = Soy del Bien
    .suspect = Sospecho de { $name }
    .evil = { $name } es del Mal, seguro
    .own-evil = Soy del Mal
    .ask_trust = ¿En quién confías?
    .ask_suspect = ¿De quién sospechas?
    .ask_about = ¿Qué opinas de { $name }?
    .ask_character = ¿Quién eres?
    .ask_vote = ¿Por qué ese voto?
    .ask_team = ¿Qué equipo llevarías?
button-say-team = Apoyo este equipo
button-say-against = Estoy en contra
say-good = Este jugador es del Bien…
say-evil = Este jugador es del Mal…
say-character = Soy…
say-card = En la misión { $quest } jugué…
say-done =
    { $statement }
    -# La mesa te oyó.

button-tell = Decirlo a la mesa
button-unsay = ¿Entendí mal? Retíralo
typed-confirm = Nadie lo ha oído aún. ¿Se lo digo a todos en { $channel }?
typed-taken-back = ↩️ { $name } retiró lo dicho.
typed-undone = Retirado. Las IA ya no lo tienen en cuenta.
opening-type = -# 💬 Para hablar con las IA, mencióname y escribe, o usa **Decir…**.
lobby-hears-chat = -# 👂 Durante la partida leo todo lo que los jugadores escriben aquí, para que lo oigan las IA. No guardo nada del texto.
server-hears-mentions = En una mesa solo oigo los mensajes que me mencionan.
server-hears-all = En una mesa oigo todo lo que escriben sus jugadores. Cada sala lo avisa.
button-hear-all = Oír todo el chat de la mesa
button-hear-mentions = Oír solo las menciones
status-computer-waits = ⏳ { $name } decide { $when }, o cuando todas las personas hayan usado **Sugerir**.

event-said = 💬 { $statement }
    .voiced = 💬 { $actor }: *«{ $line }»*
reported =
    .good = { $actor } sitúa a { $seats } en el bando del **Bien**.
    .evil = { $actor } sitúa a { $seats } en el bando del **Mal**.
    .own-good = { $actor } dice ser del **Bien**.
    .own-evil = { $actor } dice ser del **Mal**.
    .trust = { $actor } **confía** en { $seats }.
    .suspect = { $actor } **sospecha** de { $seats }.
    .unsure = { $actor } no sabe qué pensar de { $seats }.
    .character = { $actor } dice ser **{ $word }**.
    .card = { $actor } dice que jugó **{ $word }** en la misión { $quest }.
    .team = { $actor } pide a **{ $seats }** en el equipo.
    .approve = { $actor } está **a favor** del equipo de { $seats }.
    .against = { $actor } está **en contra** de enviar a { $seats }.
    .defend = { $actor } niega la acusación de { $seats }.
    .explain = { $actor } defiende su voto.
    .take_back = { $actor } retira una declaración.
    .ask_trust = { $actor } pregunta a { $seats }: ¿en quién confías?
    .ask_suspect = { $actor } pregunta a { $seats }: ¿de quién sospechas?
    .ask_about = { $actor } pregunta a { $seats }: ¿qué opinas de { $about }?
    .ask_character = { $actor } pregunta a { $seats }: ¿quién eres?
    .ask_vote = { $actor } pregunta a { $seats }: ¿por qué ese voto?
    .ask_team = { $actor } pregunta a { $seats }: ¿qué equipo llevarías?
of-earlier-vote = Hablo de la votación sobre { $seats }.
voted-yes = Voté que sí.
voted-no = Voté que no.
myself = yo
me = yo

refusal-bad_statement = «{ $text }» no es algo que se pueda decir en esta mesa.
refusal-nothing_to_say = Ahora mismo no hay tal misión, votación o equipo del que hablar.
refusal-too_many_statements = Ya hiciste tus { $most } declaraciones en esta misión. Di el resto en el chat.
refusal-not_understood = No lo entendí. Prueba con «sospecho de { $name }», «llévame a mí y a { $name }» o «¿en quién confías?».
refusal-no_text = Discord me ocultó el texto de ese mensaje. Mencióname a mí, la app, y no al rol que lleva mi nombre.
refusal-typed_too_long = Es demasiado largo para mí. No pases de { $most } caracteres.
refusal-nothing_to_hear = Solo escucho durante una partida. `/avalon new` abre una, y `/avalon help` la explica.
refusal-not_your_words = Solo quien lo dijo puede retirarlo.
refusal-too_late_to_take_back = La partida ya avanzó, así que lo dicho queda. Ahora puedes decir otra cosa.
refusal-ask_in_chat = Aquí solo responden las IA. A las personas, pregúntales en el chat.
refusal-may_not_speak = Tienes un aislamiento temporal en ese servidor, o ya no estás en él, así que no puedo transmitirlo. Sí puedes hacer tus jugadas.
refusal-speak_in_channel = No pude comprobarlo con el servidor. Usa **Decir…** en la mesa.

settings-level = Cómo juegan las IA
level-expert = IA: nivel experto
    .short = Juegan para ganar.
level-casual = IA: nivel aficionado
    .short = Juegan como las personas.

debrief-said =
    { $verdict ->
        [true] ✅ { $statement }
        [lie] 🤥 { $statement } **Mentira.**
        [guess] 🎲 { $statement } Supuso mal.
        [mistake] 🙈 { $statement } Error de buena fe.
       *[none] 💬 { $statement }
    }
debrief-review = El repaso de la IA
    .short = Repaso
review-turns = ### Lo que más cambió las sospechas
review-turn =
    { $result ->
        [success] 🏆 **La misión { $quest } tuvo éxito** con { $team }.
        [fail] 💀 **La misión { $quest } fracasó** con { $team }.
       *[rejected] 🗳️ **Misión { $quest }, propuesta { $proposal }**: no salió el equipo de { $team }.
    }
    > La sospecha sobre { $name } pasó del { $before } al **{ $after }**.
review-targets = ### Quién parecía Merlín
review-target = **{ $share }** · { $name } · { $character }
review-hidden =
    -# Ninguna jugada delató a Merlín por sí sola.
review-tell =
    🧙 **Lo que más delató a Merlín**, del { $before } al { $after }:
    > { $move }
review-move =
    { $act ->
        [led] Proponer a { $team } para la misión { $quest }.
        [approved] Aprobar a { $team } para la misión { $quest }.
        [unvoted] La misión { $quest }, a la que { $team } salieron sin votación.
       *[rejected] Rechazar a { $team } para la misión { $quest }.
    }

line-would-take =
    .a = Mi equipo: { $seats }.
    .b = Mi equipo sería este: { $seats }.
    .c = Propongo este equipo: { $seats }.
    .d = ¿Por qué no { $seats }?
    .e = Mi elección: { $seats }.
line-would-not-take =
    .a = Ya no quiero este equipo: { $seats }.
    .b = Al final, { $seats } no.
line-own-team =
    .a = Aquí está mi equipo.
    .b = Este es el equipo que quiero.
    .c = Respondo por este equipo.
line-changed =
    .a = Cambié de opinión.
    .b = Retiro lo dicho.
    .c = Ahora lo veo de otro modo.
line-own-good =
    .a = Soy del Bien, y no diré más.
    .b = Del lado de Arturo. El resto me lo guardo.
    .c = Soy del Bien. Decir más solo ayudaría a la daga.
line-unsure =
    .a = Aún no sé qué pensar de { $name }.
    .b = Por lo que he visto, { $name } podría ser de cualquier bando.
line-character =
    .a = Soy { $word }.
    .b = Más vale que se sepa: soy { $word }.
line-contest =
    .a = Eso es falso, { $name }. { $word } soy yo.
    .b = Que nadie crea a { $name }: { $word } soy yo.
fact-feeling =
    .a = Por ahora es solo una corazonada.
    .b = Es una suposición, nada más.
    .c = No tengo pruebas.
fact-fail-with =
    .a = La misión { $quest } fracasó con { $seats } dentro.
    .b = Alguien saboteó la misión { $quest }, que incluía a { $seats }.
    .c = No olvidemos la misión { $quest }: llevaba a { $seats }, y fracasó.
fact-fail-without =
    .a = La misión { $quest } fracasó sin { $seats }.
    .b = Cuando la misión { $quest } fracasó, fue sin { $seats }.
fact-success-with =
    .a = La misión { $quest } salió bien con { $seats } dentro.
    .b = La misión { $quest } llevaba a { $seats }, y tuvo éxito.
    .c = Nada salió mal con { $seats } en la misión { $quest }.
fact-success-without =
    .a = La misión { $quest } salió bien sin { $seats }.
    .b = Ganamos la misión { $quest } sin { $seats }.
fact-own-fail-with =
    .a = En la misión { $quest } no iba solo yo.
fact-own-fail-without =
    .a = La misión { $quest } fracasó sin mí.
    .b = Alguien saboteó la misión { $quest }, pero no fui yo.
fact-own-success-with =
    .a = Fui a la misión { $quest }, y tuvo éxito.
    .b = La misión { $quest } salió bien conmigo dentro.
fact-own-success-without =
    .a = Basta ver cómo salió la misión { $quest }.
fact-picked =
    .a = { $seats } eligió este equipo para la misión { $quest }: { $team }.
    .b = Para la misión { $quest }, la elección de { $seats } fue: { $team }.
fact-own-picked =
    .a = Elegí este equipo para la misión { $quest }: { $team }.
fact-approved =
    .a = { $seats } votó por este equipo en la misión { $quest }: { $team }.
    .b = En la misión { $quest }, { $seats } dijo que sí a este equipo: { $team }.
fact-rejected =
    .a = { $seats } votó contra este equipo en la misión { $quest }: { $team }.
    .b = En la misión { $quest }, { $seats } dijo que no a este equipo: { $team }.
fact-own-approved =
    .a = En la misión { $quest } voté que sí a este equipo: { $team }.
fact-own-rejected =
    .a = En la misión { $quest } voté que no a este equipo: { $team }.
fact-vote =
    .a = Me aclaró cosas la votación de este equipo: { $team }.
    .b = Después vi la votación de este equipo: { $team }.
fact-fifth =
    .a = Es la quinta propuesta, y con un no perderíamos la partida.
    .b = No podemos rechazar un quinto equipo.
fact-contradiction =
    .a = Primero { $name } dijo { $first }, y ahora { $now }.
    .b = ¿{ $first } o { $now }, { $name }? Dijiste las dos cosas.
fact-heard =
    .a = Me baso en esto: { $statement }
    .b = Toda la mesa lo oyó: { $statement }

fact-no-doubt =
    .a = Voté que no, aunque iba yo: dudaba de la compañía.
    .b = Yo iba, pero no confiaba en el resto, así que dije que no.
fact-no-left-out =
    .a = Voté que no: yo no iba, y solo respondo por mí.
    .b = Me dejaba fuera, así que lo rechacé.
    .c = Dije que no. Un equipo sin mí es más arriesgado.
fact-yes-fifth =
    .a = Voté que sí: era la quinta propuesta.
    .b = Era la última propuesta, así que la aprobé.
fact-yes-own =
    .a = Voté que sí: era mi propio equipo.
    .b = Lo elegí yo, así que lo aprobé.
fact-yes-aboard =
    .a = Voté que sí: iba yo, y sé de qué lado estoy.
    .b = Me incluía, así que lo aprobé.
    .c = Dije que sí. Conmigo dentro, había un puesto seguro.
fact-yes-chance =
    .a = Voté que sí, para ver qué hacían.
    .b = Lo aprobé: solo hablando se aprende poco.
    .c = Dije que sí. El siguiente equipo podía ser peor.
