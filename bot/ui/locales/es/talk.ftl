### Model-translated from English; not checked by a native speaker.

button-say = Decir…
say-title =
    ### Dile a la mesa
    -# Sea verdad o no. Todos lo ven, y las IA lo tienen en cuenta.
say-good = Este jugador es del Bien…
say-evil = Este jugador es del Mal…
say-character = Soy…
say-card = En la misión { $quest } jugué…
say-team = Quiero este equipo de { $count }…
say-ask_trust = Preguntar a 🤖: ¿en quién confías?
say-ask_vote = Preguntar a 🤖: ¿por qué ese voto?
say-ask_team = Preguntar a 🤖: ¿qué equipo?
say-done =
    { $statement }
    -# La mesa te oyó.

event-said = 💬 { $actor }: *«{ $line }»*
    .character = 💬 { $actor } dice ser **{ $word }**.
    .card = 💬 { $actor } dice que jugó **{ $word }** en la misión { $quest }.
    .team = 💬 { $actor } pide este equipo: **{ $seats }**.
    .ask_trust = 💬 { $actor } pregunta a { $seats }: ¿en quién confías?
    .ask_vote = 💬 { $actor } pregunta a { $seats }: ¿por qué ese voto?
    .ask_team = 💬 { $actor } pregunta a { $seats }: ¿qué equipo llevarías?
reason = 💬 *«{ $line }»*
of-last-vote = Hablo del equipo anterior a este.
of-earlier-vote = Hablo del último equipo que votamos.
would-take = Mi equipo: { $seats }.
myself = yo

refusal-bad_statement = «{ $text }» no es algo que se pueda decir en esta mesa.
refusal-nothing_to_say = Ahora mismo no hay tal misión, votación o equipo del que hablar.
refusal-too_many_statements = Ya hiciste tus { $most } declaraciones en esta misión. Di el resto en el chat.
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

fact-failed-twice =
    .a = { $name } estuvo en más de una misión fracasada.
    .b = Las misiones no dejan de fracasar cuando va { $name }.
    .c = Fracasó más de una misión, y ahí estaba { $name }.
fact-led-failed =
    .a = { $name } eligió el equipo de la misión { $quest }, fue en él, y la misión fracasó.
    .b = El equipo de la misión { $quest } lo eligió { $name }, y fracasó.
    .c = { $name } llevó la misión { $quest } al fracaso.
fact-rode-failed =
    .a = { $name } estuvo en la misión { $quest }, que fracasó.
    .b = La misión { $quest } fracasó con { $name } en el equipo.
    .c = Alguien hizo fracasar la misión { $quest }, y ahí estaba { $name }.
fact-doubt =
    .a = Aún no tengo pruebas.
    .b = Por ahora es solo una corazonada.
fact-rode-well =
    .a = { $name } estuvo en la misión { $quest }, que tuvo éxito.
    .b = La misión { $quest } salió bien con { $name } en el equipo.
    .c = { $name } ayudó a sacar adelante la misión { $quest }.
fact-opposed-failed =
    .a = { $name } votó contra el equipo que fracasó en la misión { $quest }.
    .b = { $name } dijo que no al equipo de la misión { $quest }, que luego fracasó.
fact-clean =
    .a = { $name } no ha estado en ninguna misión fracasada.
    .b = Ninguna misión ha fracasado con { $name } en el equipo.
fact-faith =
    .a = Tengo poco en que basarme.
    .b = Es una suposición, nada más.
    .c = No puedo demostrarlo.
fact-own-company =
    .a = En la misión { $quest } no estaba solo yo: fíjate en { $seats }.
    .b = La misión { $quest } también llevaba a { $seats }.
    .c = Pregunta a { $seats } por la misión { $quest }.
fact-own-rode-well =
    .a = Estuve en la misión { $quest }, y tuvo éxito.
    .b = La misión { $quest } salió bien conmigo en el equipo.
fact-own-opposed-failed =
    .a = Voté contra el equipo que fracasó en la misión { $quest }.
    .b = Dije que no al equipo de la misión { $quest }, y fracasó.
fact-own-clean =
    .a = No he estado en ninguna misión fracasada.
    .b = Ninguna misión ha fracasado conmigo en el equipo.
fact-own-faith =
    .a = Envíame a una misión y verás.
    .b = Júzgame por cómo juego.
fact-no-tainted =
    .a = Voté que no: la misión { $quest } fracasó con { $seats } en el equipo.
    .b = Lo rechacé. La misión { $quest } fracasó, y llevaba a { $seats }.
    .c = Después de la misión { $quest }, no volvería a enviar a { $seats }.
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
fact-yes-clean =
    .a = Voté que sí: nadie del equipo había estado en una misión fracasada.
    .b = No cargaban con ninguna misión fracasada, así que lo aprobé.
fact-yes-chance =
    .a = Voté que sí, para ver qué hacían.
    .b = Lo aprobé: solo hablando se aprende poco.
    .c = Dije que sí. El siguiente equipo podía ser peor.
fact-team-first =
    .a = Aún no hay misiones que nos den pistas.
    .b = Por algún lado hay que empezar.
    .c = Una misión nos dirá más que tanta charla.
    .d = Nadie tiene antecedentes todavía.
fact-team-kept =
    .a = La misión { $quest } tuvo éxito, así que mantengo a su equipo.
    .b = Los de la misión { $quest } lo hicieron bien, y se quedan.
    .c = Me baso en la misión { $quest }, que tuvo éxito.
fact-team-clean =
    .a = Nadie de este equipo ha estado en una misión fracasada.
    .b = Este equipo no carga con ninguna misión fracasada.
    .c = Evito a todos los que fueron a una misión fracasada.
fact-team-without =
    .a = La misión { $quest } fracasó, así que esta vez sin { $seats }.
    .b = Después de la misión { $quest }, dejo fuera a { $seats }.
    .c = No hay lugar para { $seats } después de la misión { $quest }.
fact-team-hunch =
    .a = Es mi mejor apuesta.
    .b = No puedo garantizar este equipo, pero yo lo probaría.
    .c = Este es el riesgo que yo correría.
