### What plot cards change in other texts.

prompt-card-with-token_face_up =
    ### Quest { $quest } is under way
    You who ride: play your cards. **Everybody will see the card of { $face_up }.**
prompt-card-also-token_ambush = With Ambush, { $ambush } may look at one.
tip-move-card-with-token_face_up = A card that is played face up is shown with its player’s name.
tip-evil-card-with-token_face_up = One card on this quest is shown with its player’s name. If it is yours, a Fail gives you away.
about-fail-also-we_found_you = We Found You shows one player’s card by name.
about-quests-also-we_found_you-and-table = We Found You shows one player’s card by name.
help-steps-also-we_found_you-and-table = { about-fail-also-we_found_you }
