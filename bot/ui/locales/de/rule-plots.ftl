### Model-translated from English; not checked by a native speaker.

prompt-card-with-token_face_up =
    ### Quest { $quest } läuft
    Ihr im Team: Spielt eure Karten. **Alle werden die Karte von { $face_up } sehen.**
prompt-card-also-token_ambush = Mit „Hinterhalt“ darf { $ambush } eine davon ansehen.
tip-move-card-with-token_face_up = Eine offen gespielte Karte wird mit Namen gezeigt.
tip-evil-card-with-token_face_up = Eine Karte dieser Quest wird mit Namen gezeigt. Ist es deine, verrät dich ein Fehlschlag.
about-fail-also-we_found_you = „Wir haben dich“ zeigt die Karte einer Person mit Namen.
about-quests-also-we_found_you-and-table = „Wir haben dich“ zeigt die Karte einer Person mit Namen.
help-steps-also-we_found_you-and-table = { about-fail-also-we_found_you }
