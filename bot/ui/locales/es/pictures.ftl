### Model-translated from English; not checked by a native speaker.

picture-title =
    { $stage ->
        [between] Tras la misión { $quest }
        [decided] Último intento
       *[other] Misión { $quest }
    }
picture-subtitle =
    { $stage ->
        [proposing] Rechazos: { $rejections } de { $votes }
        [riding] Sale el equipo
       *[other] Bien { $successes }, Mal { $failures }
    }
picture-task =
    { $fails ->
        [1] Equipo de { $size }
       *[other] Van { $size } · { $fails } Fracasos
    }
picture-leader = Líder
picture-team = Equipo
picture-fifth =
    { $votes ->
        [4] 5.ª propuesta (sin votar)
       *[other] 5.ª propuesta
    }
picture-unvoted = Sin votar
picture-fails = Fracasos
picture-rode = En misión
picture-proposed = Propuesto
picture-rejected = Rechazado
picture-undecided = Sin decidir
picture-result =
    { $result ->
        [success] Misión con éxito
       *[fail] Misión fracasada
    }
picture-computer = IA
picture-numbers = 2.3 es misión 2, propuesta 3
picture-suspicion = Sospecha sobre cada jugador, por misión
picture-you = Tu personaje
picture-side =
    { $side ->
        [good] En el bando del Bien
       *[evil] En el bando del Mal
    }
picture-won =
    { $side ->
        [good] Gana el Bien
       *[evil] Gana el Mal
    }
picture-won-alone = Solo gana { $name }
picture-good-players = Bien
picture-evil-players = Mal
picture-no-result = Sin resultado

picture-alt-ahead = Desde la misión { $quest }: { $tasks }.
picture-alt-ridden =
    La misión { $quest } { $result ->
        [success] tuvo éxito
       *[fail] fracasó
    } con { $fails ->
        [one] 1 Fracaso
       *[other] { $fails } Fracasos
    }: { $team }.
picture-alt-token =
    { $quest ->
        [0] { $token }: por repartir.
       *[other] { $token }: en la misión { $quest }.
    }
picture-alt-vote = Propuesta { $number }, de { $leader }: { $team }. A favor: { $ayes }.
picture-alt-unvoted = Propuesta { $number }, de { $leader }: { $team }. Sale sin votación.
picture-record = Una tabla de todas las propuestas, con su Líder, equipo, votos y resultado. El Registro dice lo mismo en palabras.
picture-chart = Cuánto parecía del Mal cada jugador a lo largo de la partida. Al final: { $ends }.

picture-turned = Resultado invertido
picture-switched = Cambió de bando
picture-new-player = Otra persona desde aquí
