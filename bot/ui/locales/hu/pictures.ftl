### Model-translated from English; not checked by a native speaker.

picture-two-fails = 2 Kudarc
picture-rejected = Elutasítások
picture-team = Csapattag
picture-leader = Vezető
picture-suspicion = Ki mennyire tűnt Gonosznak, küldetésenként
picture-board = A tábla: { $quest }. küldetés. { $leader } vezet. Sikerek: { $successes }, bukások: { $fails }, elutasított csapatok: { $rejections }. A többit az üzenet írja le.
picture-record = Táblázat minden javaslatról: vezető, csapat, szavazatok és eredmény. Ugyanez szövegesen a Naplóban olvasható.
picture-chart = Ki mennyire tűnt Gonosznak a játék során. A végén: { $ends }.
