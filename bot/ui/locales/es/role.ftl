### Model-translated from English; not checked by a native speaker.

role-title = ## Eres: { $character }
role-side = Tu bando: { $side }
role-side-changed = Tu bando: { $side } (empezaste en el { $dealt })
role-knows = **Lo que sabes**
role-knows-nothing = Nada que no sepan los demás.
role-holds = **Lo que tienes**
role-token =
    { $count ->
        [one] - **{ $name }** · { $short }
       *[other] - **{ $name }** ×{ $count } · { $short }
    }
role-uses =
    { $left ->
        [one] - **{ $name }** · Te queda { $left } de { $uses }.
       *[other] - **{ $name }** · Te quedan { $left } de { $uses }.
    }
role-dagger = - **La daga** · Al final, intentas señalar a { $targets }.
role-goal = **Tu meta**
role-fail-custom = -# Para evitar Fracasos dobles, una IA del Mal deja el Fracaso al miembro del Mal que esté más cerca del Líder, contando los asientos desde el Líder en adelante.
role-never-show = -# 🤫 Di lo que quieras, pero nunca muestres ni reenvíes este mensaje.

goal-good = Logra que tres misiones tengan éxito.
    .if-dagger = Luego sobrevive a la daga del Mal.
    .if-good_rogue = Si el Pícaro del Bien gana en solitario, pierdes.
goal-evil =
    .if-not-no_fifth_vote = Logra que fracasen tres misiones o que se rechacen cinco equipos seguidos.
    .if-no_fifth_vote = Logra que fracasen tres misiones.
    .if-dagger = Si el Bien gana tres misiones, al Mal aún le queda la daga.
    .if-evil_rogue = Si el Pícaro del Mal gana en solitario, pierdes.
goal-good-last = Las misiones terminaron. El Bien gana si la daga falla, así que guarda silencio.
goal-evil-last = Las misiones terminaron. El Mal solo gana si la daga señala a { $targets }.
goal-good_rogue = Gana en solitario: juega Éxito Pícaro en el tercer éxito del Bien y en alguna misión anterior. Cualquier otra victoria del Bien es solo una victoria parcial.
goal-evil_rogue = Gana en solitario: juega Fracaso Pícaro en el tercer fracaso y en alguna misión anterior. Cualquier otra victoria del Mal es solo una victoria parcial.
