### Model-translated from English; not checked by a native speaker.

tip-on-role =
    💡 **Consejo**: { $tip }
    -# Puedes quitar los consejos con `/avalon prefs`.
tip-on-form = 💡 { $tip }
tip-on-receipt =
    💡 { $tip }
    -# En **Mi rol** hay un consejo para tu personaje.

tip-move = ¿No sabes qué hace esta jugada? **Ayuda** explica todo lo que está en juego.
    .propose =
        { $quest ->
            [1] Aún no se sabe nada, así que el Líder suele incluirse. Di por qué elegiste a los demás.
           *[other] Parte de un equipo que tuvo éxito, y prepárate para justificar a quien venga de uno que fracasó.
        }
    .vote =
        { $quest ->
            [1] Rechazar es normal: solo hace que pase el mando. { $votes ->
                [4] Pero la quinta propuesta sale sin votación.
               *[other] Pero si se rechaza la quinta propuesta, gana el Mal.
            }
            [2] Todos ven qué votó cada uno. Pregunta por qué alguien aprueba un equipo en el que no va.
           *[other] Revisa quién aprobó los equipos que fracasaron: en **Registro** están todos los votos.
        }
    .fifth = Si se rechaza este equipo, gana el Mal. Por eso el Bien aprueba la quinta propuesta, vaya quien vaya.
    .card = La mesa sabe qué cartas se jugaron, pero no quién las jugó. Un éxito no demuestra que el equipo sea del Bien.
    .assassinate =
        { $key ->
            [merlin] Escucha primero a tus aliados. ¿Quién acertó demasiado, y demasiado pronto?
           *[other] Escucha primero a tus aliados y revisa con ellos el **Registro**. Tienes un solo intento.
        }

tip-good = Fíjate en quién propone y aprueba los equipos que fracasan, y di lo que piensas. El silencio ayuda al Mal.
    .propose = Inclúyete, porque sabes que eres del Bien, y luego elige a quienes te den más confianza.
    .vote = Rechaza un equipo si dudas de él. Cuanto más grande sea un equipo sin ti, más probable es que lleve a alguien del Mal.
    .fifth = Aprueba, vaya quien vaya. Si se rechaza el equipo, pierdes de inmediato.
    .card =
        { $choices ->
            [1] Solo tienes una carta que jugar. Si la misión fracasa, fíjate bien en el resto del equipo.
           *[other] Tu bando necesita que esta misión tenga éxito. Lee qué hacen tus cartas antes de jugar una especial.
        }
    .assassinate = Guarda silencio y que no se te note nada. Todo lo que digas ahora ayuda al Mal.
tip-evil = Habla y vota como alguien del Bien. Entra en los equipos y no defiendas a tus aliados con demasiadas ganas.
    .propose = Suele bastar con alguien del Mal. Completa el equipo con jugadores en los que confíe la mesa.
    .vote = Todos verán tu voto, así que ten lista una razón que daría alguien del Bien.
    .fifth = Si se rechaza este equipo, ganas. Pero el Bien lo aprobará, y votar Rechazar te delata.
    .card =
        { $choices ->
            [1] Solo tienes una carta que jugar. Piensa ya qué dirás cuando se vea el resultado.
           *[other] Un fracaso pone en duda a todo el equipo. Si es pequeño, o vas con un aliado, jugar Éxito puede ganarte su confianza.
        }
    .assassinate =
        { $key ->
            [merlin] Haz memoria: ¿quién dejaba al Mal fuera de los equipos sin un buen motivo? Díselo a tu bando.
           *[other] Recuerda quién jugó qué y quién confió en quién, y díselo a tu bando.
        }
tip-good-servant =
    { $merlin ->
        [yes] No sabes nada, así que puedes hablar con libertad. Hazlo con seguridad: el Mal puede tomarte por alguien que sí sabe.
       *[no] { tip-good }
    }
tip-good-merlin = Insinúa, no anuncies. Si aciertas demasiado, el Mal sabrá dónde clavar la daga.
    .propose = Elige un equipo limpio si puedes justificarlo con lo que todos han visto.
    .vote = Votar siempre bien te delata. Al principio, aprueba un mal equipo de vez en cuando.
    .card = Juega Éxito. Si la misión fracasa, deja que otro acuse primero al culpable.
tip-good-percival = Observa cómo votan aquellos a quienes ves antes de confiar en uno. Luego sé audaz, para que el Mal te tome por Merlín.
    .vote = Cuando creas saber quién es Merlín, vota como él y discute tú en su lugar.
tip-good-cleric = Guarda lo que sabes hasta que importe. Cualquiera puede decir que es el Clérigo, así que dudarán de ti.
tip-good-troublemaker = En una prueba de lealtad sales como del Mal. Quien lo diga puede no estar mintiendo: no supongas que es del Mal.
tip-good-good_sorcerer = La Magia arruina una misión que iba bien. Juégala solo si tienes bastante claro que la misión fracasaría.
tip-evil-assassin = Fíjate toda la partida en quién sabe demasiado. Si el Bien gana tres misiones, eso aún puede darte la victoria.
tip-evil-morgana =
    { $percival ->
        [yes] Percival puede tomarte por Merlín. Actúa como si supieras quién es del Mal y lo estuvieras ocultando.
       *[no] { tip-evil }
    }
tip-evil-mordred =
    { $merlin ->
        [yes] Merlín no te ve, así que eres la mejor opción del Mal para entrar en un equipo. Gánate pronto la confianza de la mesa.
       *[no] { tip-evil }
    }
tip-evil-oberon = Tus aliados no te conocen. Deduce quiénes son por los votos, o podrían caer dos Fracasos en la misma misión.
tip-evil-oberon-extended = Ves a tus aliados, pero la mayoría no te ve. Si vas a una misión con uno, cuenta con que la hará fracasar.
tip-evil-lunatic = Debes jugar Fracaso en todas las misiones a las que vayas. En equipos grandes se nota menos.
tip-evil-brute = Solo puedes hacer fracasar las tres primeras misiones, así que entra pronto en un equipo.
tip-evil-revealer = La segunda misión fracasada te deja al descubierto. Hasta entonces, que no te vean apoyar a tus aliados.
tip-evil-evil_sorcerer = La Magia invierte el resultado. Junto a un aliado que juegue Fracaso, salvaría la misión.
