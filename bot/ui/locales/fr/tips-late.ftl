### Model-translated from English; not checked by a native speaker.

tip-evil-card-with-twice_success-or-twice_fail = Un camp a deux quêtes, donc celle-ci peut décider de la partie. Il est trop tard pour gagner la confiance.
tip-evil-brute-with-quest_4-or-quest_5 = Tu ne peux plus faire échouer de quête. Aide quelqu’un de ton camp à entrer dans l’équipe.
tip-evil-revealer-with-twice_fail = La table sait que tu sers le Mal : ton soutien nuit désormais à qui le reçoit.
