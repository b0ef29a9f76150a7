continued: {de: Fortsetzung, fr: suite, es: continuación, pt: continuação, ru: продолжение, it: continua}
HP: {de: TP, fr: PV, es: PG, pt: PV, ru: ОЗ, it: PF}
Level: {de: Stufe, fr: Niveau, es: Nivel, pt: Nível, ru: Уровень, it: Livello}
Seed: {de: Startwert, fr: Graine, es: Semilla, pt: Semente, ru: Зерно, it: Seme}
Creatures: {de: Kreaturen, fr: Créatures, es: Criaturas, pt: Criaturas, ru: Существа, it: Creature}
Icons: {de: Symbole, fr: Icônes, es: Iconos, pt: Ícones, ru: Значки, it: Icone}
"yes": {de: ja, fr: oui, es: sí, pt: sim, ru: да, it: sì}
"no": {de: nein, fr: non, es: "no", pt: não, ru: нет, it: "no"}
The seed and credits are on the last page.:
  de: Startwert und Nachweise stehen auf der letzten Seite.
  fr: La graine et les crédits figurent en dernière page.
  es: La semilla y los créditos están en la última página.
  pt: A semente e os créditos estão na última página.
  ru: Зерно и сведения об авторах — на последней странице.
  it: Il seme e i crediti sono nell’ultima pagina.
Calibration: {de: Kalibrierung, fr: Étalonnage, es: Calibración, pt: Calibração, ru: Калибровка, it: Calibrazione}
right: {de: rechts, fr: droite, es: derecha, pt: direita, ru: вправо, it: destra}
down: {de: unten, fr: bas, es: abajo, pt: baixo, ru: вниз, it: giù}
Print this sheet on both sides, at actual size, as you will print the cards.:
  de: Drucke dieses Blatt beidseitig und in Originalgröße, wie später die Karten.
  fr: Imprimez cette feuille recto verso, en taille réelle, comme les cartes.
  es: Imprime esta hoja a doble cara y a tamaño real, igual que las cartas.
  pt: Imprima esta folha em frente e verso, em tamanho real, como as cartas.
  ru: Напечатайте этот лист с двух сторон, в натуральную величину, как и карты.
  it: Stampa questo foglio fronte e retro, a grandezza reale, come le carte.
Hold it up to the light, with the side that has the numbers towards you.:
  de: Halte es gegen das Licht, die Seite mit den Zahlen zu dir.
  fr: Tenez-la devant la lumière, le côté des nombres vers vous.
  es: Mírala al trasluz, con la cara de los números hacia ti.
  pt: Segure-a contra a luz, com o lado dos números virado para si.
  ru: Посмотрите его на просвет, повернув числами к себе.
  it: Guardalo in controluce, con il lato dei numeri verso di te.
On each scale, find the tick that lies on the line from the other side.:
  de: Suche auf jeder Skala den Strich, der auf der Linie der anderen Seite liegt.
  fr: Sur chaque échelle, repérez le trait posé sur la ligne de l’autre face.
  es: En cada escala, busca la marca que coincide con la línea de la otra cara.
  pt: Em cada escala, procure o traço que coincide com a linha do outro lado.
  ru: На каждой шкале найдите штрих, совпавший с линией на обороте.
  it: Su ogni scala trova la tacca che coincide con la linea dell’altro lato.
"Give the two numbers as the drift, right and then down: --drift 1.5,-0.5":
  de: "Gib beide Zahlen als Versatz an, erst rechts, dann unten: --drift 1.5,-0.5"
  fr: "Indiquez ces deux nombres, droite puis bas : --drift 1.5,-0.5"
  es: "Indica los dos números, derecha y luego abajo: --drift 1.5,-0.5"
  pt: "Indique os dois números, direita e depois baixo: --drift 1.5,-0.5"
  ru: "Укажите оба числа, сначала вправо, затем вниз: --drift 1.5,-0.5"
  it: "Indica i due numeri, prima destra e poi giù: --drift 1.5,-0.5"
