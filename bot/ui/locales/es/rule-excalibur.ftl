### Model-translated from English; not checked by a native speaker.

prompt-card-also-token_excalibur = Con Excalibur, { $excalibur } puede ver una carta e invertirla.
help-steps-also-excalibur-and-table = Excalibur puede invertir una carta, así que un Fracaso puede venir del Éxito de un jugador del Bien.
