### Model-translated from English; not checked by a native speaker.

prompt-card-with-token_face_up =
    ### { $quest }. küldetés: úton a csapat
    Csapattagok, játsszátok ki a kártyátokat! **{ $face_up } kártyáját mindenki látni fogja.**
prompt-card-also-token_ambush = A Rajtaütéssel { $ambush } megnézhet egyet.
tip-move-card-with-token_face_up = A felfedve kijátszott kártya a játékosa nevével együtt látszik.
tip-evil-card-with-token_face_up = Ezen a küldetésen egy kártya a játékosa nevével együtt látszik. Ha a tiéd az, a Kudarc leleplez.
about-fail-also-we_found_you = A „Megtaláltunk” felfedi egy játékos kártyáját, a nevével együtt.
about-quests-also-we_found_you-and-table = A „Megtaláltunk” felfedi egy játékos kártyáját, a nevével együtt.
help-steps-also-we_found_you-and-table = { about-fail-also-we_found_you }
