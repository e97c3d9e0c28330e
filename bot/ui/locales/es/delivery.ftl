### Model-translated from English; not checked by a native speaker.

dm-role =
    { $channel } · Misión { $quest } · Llegó tu rol de Avalon.
    -# Antes de seguir leyendo, asegúrate de que nadie más vea tu pantalla, ni a tu lado ni en una transmisión. Puedes volver a leerlo cuando quieras en Mi rol.
dm-news =
    { $channel } · Misión { $quest } · Noticias de la mesa.
    -# Antes de seguir leyendo, asegúrate de que nadie más vea tu pantalla, ni a tu lado ni en una transmisión. Todo lo que descubras queda en Mi rol.
dm-prompt = { $channel } · Misión { $quest } · Te toca. Responde aquí o en la mesa.
dm-moves-made-for-you =
    ⏱️ Mientras tanto, una IA hizo { $count ->
        [one] una jugada
       *[other] { $count } jugadas
    } por ti.
dm-closed = -# { $channel } · Misión { $quest } · Esta jugada ya terminó.
unreachable = 📪 { $seats }: no puedo enviarte MD. Pulsa **Mi rol** para ver tus secretos; todo lo demás funciona desde este canal.
stray-copy = -# Esta copia ya no está al día. La partida sigue más abajo.
reposted = La mesa está al final del canal.
channel-behind = ⚠️ Discord no acepta mis mensajes en el canal por ahora. La partida está a salvo y seguiré intentándolo. Si esto sigue así, revisa mis permisos allí y que el hilo no esté bloqueado.
suggest-pick = ¿A quién debería señalar { $holder }? Todos tienen este formulario, pero a quien tiene la daga solo le llega lo que digan los jugadores del Mal que conoce.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensajes
permission-send_messages_in_threads = Enviar mensajes en hilos
permission-connect = Conectar
refusal-missing_permissions = No puedo llevar una partida aquí sin estos permisos: **{ $permissions }**. Pide a un administrador del servidor que me los dé en este canal.

alert-move = 🔔 Te toca en { $channel }: { $seats }
alert-secret-move = 🔔 Jugada secreta en { $channel }, para alguien de entre { $seats }
alert-computers = ⏳ Esperando a { $seats }
form-consequence = Al enviar haces la jugada, y no hay vuelta atrás.
suggest-consequence = Es solo una sugerencia. Puedes enviar otra.
reposted-already = Acabo de mover la mesa, o alguien está eligiendo jugadores en ella.
reposted-link = Está [aquí]({ $link }).
uploads-refused = Discord no me deja subir archivos aquí. Pide a un administrador del servidor que revise mi permiso Adjuntar archivos y si las subidas están limitadas en este servidor.
refusal-cannot_post = No puedo publicar en este hilo, así que no se abrió ninguna sala. Si es privado, mencióname aquí para añadirme. Si está bloqueado, desbloquéalo. Luego inténtalo de nuevo.
closed-cannot_post = El bot no pudo publicar en su hilo.

plain-lobby = ⚠️ No puedo mostrar esta sala, pero sus botones funcionan.
plain-prompt = ⚠️ No puedo describir esta jugada de la misión { $quest }, pero sus botones funcionan. En **Registro** está la partida hasta ahora.
plain-result = -# ⚠️ No puedo mostrar aquí esta parte de la partida. Prueba con **Registro**.
plain-ending = ⚠️ La partida terminó, pero no puedo mostrar el final. Prueba con **Análisis**.
dm-plain = { $channel } · Misión { $quest } · Hay algo para ti que no puedo mostrar aquí. Pulsa Mi rol o ve a la mesa.
roles-late = 📬 Discord está frenando mis MD, así que algunos roles llegarán tarde. Pulsa **Mi rol** para ver el tuyo ahora.
refusal-not_invited = Este servidor tiene mis comandos, pero yo no estoy en él, así que no puedo publicar. Alguien con el permiso Gestionar servidor puede [añadirme](<{ $link }>).
