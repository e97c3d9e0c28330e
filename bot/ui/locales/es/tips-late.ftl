### Model-translated from English; not checked by a native speaker.

tip-evil-card-with-twice_success-or-twice_fail = Un bando ya tiene dos misiones, así que esta puede decidir la partida. Ya es tarde para ganarse la confianza.
tip-evil-brute-with-quest_4-or-quest_5 = Ya no puedes hacer fracasar más misiones. Ayuda a alguien de tu bando a entrar en el equipo.
tip-evil-revealer-with-twice_fail = La mesa sabe que eres del Mal, así que ahora tu apoyo perjudica a quien lo recibe.
