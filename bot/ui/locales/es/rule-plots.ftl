### Model-translated from English; not checked by a native speaker.

prompt-card-with-token_face_up =
    ### Misión { $quest } en marcha
    Si estás en el equipo, juega tu carta. **Toda la mesa verá la carta de { $face_up }.**
prompt-card-also-token_ambush = Con «Emboscada», { $ambush } puede mirar una carta.
tip-move-card-with-token_face_up = Una carta jugada boca arriba se muestra con el nombre de quien la jugó.
tip-evil-card-with-token_face_up = Una carta de esta misión se muestra con el nombre de quien la jugó. Si es la tuya, un Fracaso te delata.
about-fail-also-we_found_you = «Te encontramos» muestra una carta con el nombre de quien la jugó.
about-quests-also-we_found_you-and-table = «Te encontramos» muestra una carta con el nombre de quien la jugó.
help-steps-also-we_found_you-and-table = { about-fail-also-we_found_you }
