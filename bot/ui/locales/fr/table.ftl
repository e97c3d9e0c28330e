### Model-translated from English; not checked by a native speaker.

button-suggest = Suggérer
button-role = Mon rôle
button-record = Journal
button-help = Aide
button-confirm = Confirmer
button-cancel = Annuler
button-rematch = Revanche
button-end = Arrêter la partie
button-table = Aller à la table
button-say-good = Dire : Bien
button-say-evil = Dire : Mal

cancelled = Annulé. Rien n’a changé.
end-question = Arrêter cette partie pour tout le monde ? Les personnages distribués seront révélés, et elle ne comptera pour personne.
end-done = Partie arrêtée.

claim-offer = Si tu veux, dis à la table dans quel camp est { $name }. Tu peux mentir.
claim-made = Tu as dit à la table : { $name } sert le **{ $side }**.
suggest-sent = C’est noté. Si le porteur de la dague te sait dans le camp du Mal, il a reçu ta suggestion.
suggest-line = 💭 { $by } suggère **{ $seats }**.
suggest-none = -# Tu n’as encore reçu aucune suggestion. Elles s’affichent dans tes MP, et dans Suggérer.
