### Model-translated from English; not checked by a native speaker.

minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
settings-pace = Ritmo
status-deadline = ⏰ El tiempo se acaba { $when }
status-paused = ⏸️ **En pausa.** Se reanuda desde Más.
dm-summary = **Desde tu última jugada**

more-title = -# Organiza: { $host } · Ritmo: { $pace }
button-more = Más
button-nudge = Avisar a quien tarda
button-hand-over = Pasar a una IA: { $name }
button-move-on = Que una IA haga las jugadas que faltan
button-pause = Pausar
button-resume = Reanudar
button-extend = Añadir { $time }
button-abandon = Votar por abandonar
button-play-on = Retirar mi voto por abandonar
button-quit = Dejar la partida
button-back = Recuperar mi asiento
button-take = Ocupar el asiento
button-take-named = Ocupar el asiento: { $name }
button-agree = Aceptar
button-next = Reservar asiento para la próxima
button-not-next = Cancelar mi reserva de asiento
button-pings-off = Quitar menciones
button-pings-on = Activar menciones
button-keep = Dejarla abierta

done-nudge = Aviso enviado. Si no hay respuesta, pronto podrás pedir en Más que intervenga una IA.
done-pause = El reloj está detenido.
done-resume = El reloj vuelve a correr.
done-extend = Tiempo añadido: { $time }.
done-pace = Nuevo ritmo: { $pace }.
done-pings-on = Las menciones están activadas en esta mesa.
done-pings-off = Las menciones están desactivadas en esta mesa.
done-vote = Tu voto quedó contado. Hace falta más de la mitad de quienes empezaron la partida y no la han dejado.
done-move-on = Interviene una IA.
done-leave = Una IA ocupa tu asiento. Puedes recuperarlo en Más, salvo que un espectador lo ocupe antes.
done-back = El asiento vuelve a ser tuyo. En **Registro** está lo que te perdiste.
done-asks = Pediste el asiento. Si la mayoría de los jugadores acepta, tu rol estará en tus MD y en **Mi rol**.
done-take = El asiento es tuyo. Esto es todo lo que sabe su personaje; en **Registro** está la partida hasta ahora.
done-abandon = Tu voto quedó contado, y nadie sabrá que es tuyo. Hace falta más de la mitad de las personas de la partida, durante esta misión.
done-play-on = Retiraste tu voto por abandonar.
done-next = Tendrás asiento y recibirás una mención cuando se abra aquí la próxima sala.
done-not-next = Ya no estás esperando un asiento.
done-keep = La mesa sigue abierta.

notice-nudge = 👋 { $whom }: la mesa te está esperando.
notice-nudge_all = 👋 { $whom }: la mesa sigue esperando la respuesta de alguien.
notice-timeout = ⏰ Se acabó el tiempo, así que una IA hizo esta jugada por { $whom }.
notice-timeout_all = ⏰ Se acabó el tiempo, así que una IA dio las respuestas que faltaban.
notice-move_on = 🗳️ ¿Dejamos que una IA juegue por { $whom }? Hace falta mayoría.
notice-move_on_all = 🗳️ ¿Dejamos que una IA dé las respuestas que faltan? Hace falta mayoría.
notice-covered = 🤖 Ahora una IA juega por { $whom }, que puede recuperar su asiento cuando quiera.
notice-left = 🚪 { $whom } dejó la partida. Una IA juega en su asiento, y un espectador puede ocuparlo.
notice-back = 👋 { $whom } volvió.
notice-asks = 🗳️ { $by } pide el asiento de { $whom }. Hace falta mayoría.
notice-taken = 🪑 { $whom } ocupó un asiento.
notice-abandon = 🏳️ Alguien votó por abandonar esta partida. El voto es anónimo, y hace falta mayoría.

closed-ended = La terminó quien organiza o alguien de moderación.
closed-empty = Se fueron todos.
closed-channel_gone = Su canal ya no existe.
closed-abandoned = La mayoría de los jugadores votó por abandonarla.
closed-deserted = No quedaba ninguna persona en la mesa.
closed-idle = Estuvo inactiva demasiado tiempo.
closed-bot_removed = Sacaron al bot de su servidor.

refusal-seat_is_taken_over = Una IA está jugando en tu asiento. Recupéralo primero en **Más**.
refusal-seat_is_yours = El asiento ya es tuyo.
refusal-seat_not_free = No puedes ocupar ese asiento. Está en uso, o quizá viste los secretos de otro asiento en esta partida.
refusal-asked_already = Ya pediste un asiento.
refusal-no_clock = Esta jugada no tiene límite de tiempo.
refusal-extended_already = Ya añadiste tiempo a esta jugada.
refusal-nobody_late = La mesa no está esperando a nadie más.
refusal-too_soon = No tan rápido. Inténtalo de nuevo { $when }.
refusal-not_late = La mesa ya no está esperando eso.
refusal-nudge_first = Primero envía un aviso y deja un poco de tiempo para responder.
refusal-still_running = Esa partida sigue en curso.
refusal-not_your_game = No jugaste esa partida y no puedes ver su canal.
refusal-manage_server_only = Solo alguien con el permiso Gestionar servidor puede cambiar los ajustes del servidor.

notice-reminder = ⏰ { $whom }: te toca. Fin del plazo: { $when }.
notice-reminder_all = ⏰ { $whom }: ¿aún falta tu respuesta? Fin del plazo: { $when }.
notice-idle_game = 💤 { $whom }: esta partida está inactiva. Si nadie la mantiene abierta, se cerrará el { $when }.
