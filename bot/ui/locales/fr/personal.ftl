### Model-translated from English; not checked by a native speaker.

prefs-title = ### Tes préférences
prefs-pick = Que dois-je t’envoyer en MP ?
prefs-dms = ✉️ **MP**
prefs-language = 🌐 **Langue**, en privé
prefs-tips-on = 💡 **Astuces** : dans tes { $games } premières parties
prefs-tips-off = 💡 **Astuces** : coupées
button-tips-on = Activer les astuces
button-tips-off = Couper les astuces
button-defaults = Réinitialiser
server-title =
    ### Réglages du serveur
    La langue vaut pour les messages publics ; en privé, je suis celle du Discord de chaque joueur, ou de ses `/avalon prefs`. Le rythme vaut pour les nouvelles tables.
server-language = Langue
button-forget = Tout effacer
forget-question = Effacer ton identifiant, ton nom, tes stats, tes cotes, tes pronostics et tes préférences, sur tous les serveurs ? Tu perds toute place que tu occupes. Les parties des autres restent entières, avec une place anonyme là où tu étais. Ton retrait d’un lobby, ou d’un classement par la modération, reste en vigueur. L’effacement est définitif.
forget-done = Tes données sont effacées. Les messages déjà publiés sur Discord restent tels quels.
