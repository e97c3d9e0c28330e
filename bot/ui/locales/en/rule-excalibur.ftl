### What Excalibur changes in other texts.

prompt-card-also-token_excalibur = With Excalibur, { $excalibur } may see one and turn it over.
help-steps-also-excalibur-and-table = Excalibur can turn a card over, so a Fail may come from a Good player’s Success.
