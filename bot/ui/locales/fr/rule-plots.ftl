### Model-translated from English; not checked by a native speaker.

prompt-card-with-token_face_up =
    ### La quête { $quest } est en cours
    Chaque membre de l’équipe joue sa carte. **Tout le monde verra celle de { $face_up }.**
prompt-card-also-token_ambush = Avec « Embuscade », { $ambush } peut regarder une carte.
tip-move-card-with-token_face_up = Une carte jouée face visible est montrée avec le nom de la personne qui l’a jouée.
tip-evil-card-with-token_face_up = Une carte de cette quête est montrée avec le nom de qui l’a jouée. Si c’est la tienne, un Échec te trahit.
about-fail-also-we_found_you = « On te tient » montre une carte avec le nom de qui l’a jouée.
about-quests-also-we_found_you-and-table = « On te tient » montre une carte avec le nom de qui l’a jouée.
help-steps-also-we_found_you-and-table = { about-fail-also-we_found_you }
