<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en">
  <teiHeader>
    <fileDesc>
      <titleStmt>
        <title>Casino: the entry in Pierer’s Universal-Lexikon (1857)</title>
        <respStmt xml:id="editors">
          <resp>Edited and encoded by</resp>
          <orgName>The Casino edition (model-written; not reviewed by a human scholar)</orgName>
        </respStmt>
      </titleStmt>
      <publicationStmt>
        <publisher>The Casino edition</publisher>
        <availability>
          <p>The German text is out of copyright by age.</p>
          <licence target="https://creativecommons.org/licenses/by/4.0/">The encoding and the editorial matter are licensed under CC BY 4.0.</licence>
        </availability>
      </publicationStmt>
      <sourceDesc>
        <listWit>
          <witness xml:id="Z"><ref target="http://www.zeno.org/Pierer-1857/A/Casino+%5B2%5D">Zeno.org’s transcription</ref>,
            headed <title type="heading">Casino [2]</title>,
            kept byte for byte in <name type="file">pierer-1857-casino.txt</name>.
            It transcribes the unsigned entry in
            <bibl><title level="m" xml:lang="de">Pierer’s Universal-Lexikon</title>,
              <edition>4th edition</edition>, <biblScope unit="volume">vol. 3</biblScope>
              (<pubPlace>Altenburg</pubPlace>, <date when="1857">1857</date>),
              <biblScope unit="page" from="733" to="734">pp. 733–734</biblScope></bibl>.
            We have not seen the printed pages.</witness>
        </listWit>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <editorialDecl>
        <correction method="markup">
          <p>Only certain faults are emended, each as <gi>sic</gi> and <gi>corr</gi>. Anything less
            than certain stays in the text as <gi>lem</gi>, with our conjecture as <gi>rdg</gi>.</p>
        </correction>
        <normalization method="markup">
          <p>Spelling is the witness’s. Abbreviations are kept as <gi>abbr</gi> and resolved as <gi>expan</gi>.</p>
          <p>Three marks in the witness are Zeno’s and are not part of the text. The heading is recorded
            in the description of the witness. “[733]” before the first word names the page on which the
            entry starts, and is the first <gi>pb</gi>. “[733]” in s8 names the page that ends there, and
            is the <gi>pb</gi> of p. 734.</p>
        </normalization>
        <segmentation>
          <p>The entry is one paragraph. We have divided it into twenty sentences, and each sentence
            into phrases (<gi>seg</gi> of type “phrase”). Their ids are permanent.</p>
        </segmentation>
        <interpretation>
          <p>Some words can be understood in more than one way, and the choice changes the rules of
            play. Each such passage is a <gi>seg</gi> that points to the question that it raises.</p>
        </interpretation>
      </editorialDecl>
      <variantEncoding method="parallel-segmentation" location="internal"/>
    </encodingDesc>
    <profileDesc>
      <langUsage>
        <language ident="de">German</language>
        <language ident="en">English</language>
      </langUsage>
    </profileDesc>
  </teiHeader>
  <standOff>
    <interpGrp type="readings">
      <interp xml:id="great-casino">Is the Great Casino worth 18 or 16?</interp>
      <interp xml:id="ace">Can an ace also count 1?</interp>
      <interp xml:id="table-casino">What is ♦10 or ♠2 worth on the table?</interp>
      <interp xml:id="table-honours">Can an honour on the table be part of a sum?</interp>
      <interp xml:id="groups">Can one card capture several groups?</interp>
      <interp xml:id="capture">Must a player capture if he can?</interp>
      <interp xml:id="leftovers">Do the leftovers score as a Table nette?</interp>
      <interp xml:id="marking">When do the honours score?</interp>
      <interp xml:id="after-win">What happens after a win?</interp>
    </interpGrp>
  </standOff>
  <text xml:lang="de">
    <body>
      <div type="entry">
        <pb n="733"/>
        <p>
          <s xml:id="s1" n="1">
            <seg type="phrase" xml:id="s1a">Casino, Spiel mit voller französischer Karte,</seg>
            <seg type="phrase" xml:id="s1b">meist unter 4 Personen,</seg>
            <seg type="phrase" xml:id="s1c">wovon 2 <choice><abbr>u.</abbr><expan>und</expan></choice> 2 zusammenspielen <choice><abbr>u.</abbr><expan>und</expan></choice> sich gegenüber sitzen.</seg>
          </s>
          <s xml:id="s2" n="2">
            <seg type="phrase" xml:id="s2a">Um die Plätze wird gezogen.</seg>
          </s>
          <s xml:id="s3" n="3">
            <seg type="phrase" xml:id="s3a">Jeder Spieler erhält 4 Karten auf einmal,</seg>
            <seg type="phrase" xml:id="s3b">die folgenden 4 werden aufgedeckt</seg>
            <seg type="phrase" xml:id="s3c"><choice><abbr>u.</abbr><expan>und</expan></choice> der Rest bei Seite <choice><sic>gelegt</sic><corr resp="#editors" cert="high">gelegt.</corr></choice></seg>
          </s>
          <s xml:id="s4" n="4">
            <seg type="phrase" xml:id="s4a">Sind unter den <choice><sic>anfliegenden</sic><corr resp="#editors" cert="high">aufliegenden</corr></choice> 2 gleiche Karten,</seg>
            <seg type="phrase" xml:id="s4b">so wird die eine von dem Kartengeber willkürlich in den Talon hineingesteckt</seg>
            <seg type="phrase" xml:id="s4c"><choice><abbr>u.</abbr><expan>und</expan></choice> die oberste des Talons dafür aufgeschlagen.</seg>
          </s>
          <s xml:id="s5" n="5">
            <seg type="phrase" xml:id="s5a">Die Vorhand spielt nun,</seg>
            <seg type="phrase" xml:id="s5b">hierauf der Folgende <choice><abbr>u.</abbr><expan>und</expan></choice> so fort,</seg>
            <seg type="phrase" xml:id="s5c">bis Keiner der Spielenden eine Karte mehr hat,</seg>
            <seg type="phrase" xml:id="s5d">worauf jeder wieder 4 frische bekommt, <choice><abbr>u.</abbr><expan>und</expan></choice> so fort.</seg>
          </s>
          <s xml:id="s6" n="6">
            <seg type="phrase" xml:id="s6a">Nach dem <choice><abbr>2.</abbr><expan>zweiten</expan></choice> <choice><abbr>u.</abbr><expan>und</expan></choice> <choice><abbr>3.</abbr><expan>dritten</expan></choice> <app><lem wit="#Z">Herumgehen</lem><rdg type="conjecture" resp="#editors" cert="low">Herumgeben</rdg></app> werden keine Blätter mehr aufgelegt,</seg>
            <seg type="phrase" xml:id="s6b">weil gewöhnlich einige, die nicht gehoben worden sind, liegen bleiben,</seg>
            <seg type="phrase" xml:id="s6c"><choice><abbr>od.</abbr><expan>oder</expan></choice> der zunächst Spielende eins von den seinigen herauslegen muß.</seg>
          </s>
          <s xml:id="s7" n="7">
            <seg type="phrase" xml:id="s7a">Die Karten, welche bei Beendigung des Spieles nicht gehoben sind,</seg>
            <seg type="phrase" xml:id="s7b">gehören dem, welcher den letzten Stich gemacht hat (<seg ana="#leftovers">Table nette</seg>).</seg>
          </s>
          <s xml:id="s8" n="8">
            <seg type="phrase" xml:id="s8a">Die Carreau-Zehn, der große <choice><abbr>C.</abbr><expan>Casino</expan></choice>, hat den Werth von <seg ana="#great-casino"><app><lem wit="#Z">18</lem><rdg type="conjecture" resp="#editors" cert="medium">16</rdg></app></seg> <choice><abbr>od.</abbr><expan>oder</expan></choice> 10 Augen,</seg>
            <seg type="phrase" xml:id="s8b">die Pique-Zwei, der kleine <choice><abbr>C.</abbr><expan>Casino</expan></choice>, von 2 <choice><abbr>od.</abbr><expan>oder</expan></choice> 15,</seg>
            <seg type="phrase" xml:id="s8c"><seg ana="#table-casino">je nachdem der Spieler</seg> es für sich am vortheilhaftesten findet,</seg>
            <seg type="phrase" xml:id="s8d"><seg ana="#ace">jedes Aß von 14</seg>,</seg>
            <seg type="phrase" xml:id="s8e">der König von 13, die Dame von 12, der Bube von 11;</seg>
            <seg type="phrase" xml:id="s8f">jede der übrigen Karten zählt so viel Augen,<pb n="734"/> als sie Punkte hat.</seg>
          </s>
          <s xml:id="s9" n="9">
            <seg type="phrase" xml:id="s9a">Die <choice><sic>Parne</sic><corr resp="#editors" cert="high">Partie</corr></choice> wird auf 11 ausgespielt,</seg>
            <seg type="phrase" xml:id="s9b"><choice><abbr>u.</abbr><expan>und</expan></choice> wer <seg ana="#marking">zuerst</seg> diese 11 marquirt, hat sie gewonnen.</seg>
          </s>
          <s xml:id="s10" n="10">
            <seg type="phrase" xml:id="s10a">Zweck der Spielenden ist,</seg>
            <seg type="phrase" xml:id="s10b">mit einer ihrer Karten <seg ana="#groups">so viel als möglich</seg> von den aufliegenden zu heben,</seg>
            <seg type="phrase" xml:id="s10c">vorzüglich die Honneurs, nämlich den großen <choice><abbr>u.</abbr><expan>und</expan></choice> kleinen <choice><abbr>C.</abbr><expan>Casino</expan></choice> <choice><abbr>u.</abbr><expan>und</expan></choice> die Aß, zu bekommen,</seg>
            <seg type="phrase" xml:id="s10d">entweder, indem sie damit, wenn sie sich unter ihren Karten befinden,</seg>
            <seg type="phrase" xml:id="s10e"><seg ana="#groups">eine gleiche Zahl Augen</seg> wegnehmen,</seg>
            <seg type="phrase" xml:id="s10f"><choice><abbr>od.</abbr><expan>oder</expan></choice>, wenn sie aufliegen, sie <seg ana="#table-honours">durch eine ihrem Werthe gleichkommende</seg> heben.</seg>
          </s>
          <s xml:id="s11" n="11">
            <seg type="phrase" xml:id="s11a">Wer mit keiner seiner Karten eine von den aufgeschlagenen <seg ana="#capture">heben kann</seg>,</seg>
            <seg type="phrase" xml:id="s11b">muß <app><lem wit="#Z">einige</lem><rdg type="conjecture" resp="#editors" cert="medium">eine</rdg></app> von den seinigen herauslegen,</seg>
            <seg type="phrase" xml:id="s11c">welches auch <choice><sic>jedesmal Mal</sic><corr resp="#editors" cert="high">jedes Mal</corr></choice> geschehen muß, wenn Table nette gemacht worden ist.</seg>
          </s>
          <s xml:id="s12" n="12">
            <seg type="phrase" xml:id="s12a">Dabei muß man so viel als möglich vermeiden, eine Karte herauszulegen,</seg>
            <seg type="phrase" xml:id="s12b">welche mit den schon auf dem Tische befindlichen</seg>
            <seg type="phrase" xml:id="s12c">eine dem großen <choice><abbr>C.</abbr><expan>Casino</expan></choice>, dem kleinen <choice><abbr>C.</abbr><expan>Casino</expan></choice> <choice><abbr>od.</abbr><expan>oder</expan></choice> einem Aß gleiche Zahl Augen geben würde.</seg>
          </s>
          <s xml:id="s13" n="13">
            <seg type="phrase" xml:id="s13a">Auch läßt man wohl eine unbedeutende Karte, <seg ana="#capture">die man heben könnte, liegen</seg>,</seg>
            <seg type="phrase" xml:id="s13b">um den eben genannten Nachtheil zu vermeiden,</seg>
            <seg type="phrase" xml:id="s13c"><choice><abbr>od.</abbr><expan>oder</expan></choice> um seinen Nachspieler zu verhindern, Table nette zu machen.</seg>
          </s>
          <s xml:id="s14" n="14">
            <seg type="phrase" xml:id="s14a">Ist eine Partie gewonnen,</seg>
            <seg type="phrase" xml:id="s14b">so werden die Karten <seg ana="#marking">eingeworfen</seg> <choice><abbr>u.</abbr><expan>und</expan></choice> eine neue angefangen.</seg>
          </s>
          <s xml:id="s15" n="15">
            <seg type="phrase" xml:id="s15a">Es kann jedoch in diesem Falle auch die Partie <seg ana="#after-win">fortgesetzt</seg> werden.</seg>
          </s>
          <s xml:id="s16" n="16">
            <seg type="phrase" xml:id="s16a">Dann wird <seg ana="#after-win">übergelegt</seg>,</seg>
            <seg type="phrase" xml:id="s16b"><choice><abbr>d.h.</abbr><expan>das heißt</expan></choice> wieder von Neuem marquirt,</seg>
            <seg type="phrase" xml:id="s16c">ohne daß das Spiel eingeworfen wird,</seg>
            <seg type="phrase" xml:id="s16d"><choice><abbr>u.</abbr><expan>und</expan></choice> übrigens gänzlich nach den Regeln des Whist verfahren.</seg>
          </s>
          <s xml:id="s17" n="17">
            <seg type="phrase" xml:id="s17a">Für das <seg ana="#marking">Hereinbringen</seg> des großen <choice><abbr>C.</abbr><expan>Casino</expan></choice> marquirt man 2,</seg>
            <seg type="phrase" xml:id="s17b">für das des kleinen 1,</seg>
            <seg type="phrase" xml:id="s17c">für das eines jeden Aß 1;</seg>
            <seg type="phrase" xml:id="s17d">die meisten Blätter werden mit 3</seg>
            <seg type="phrase" xml:id="s17e"><choice><abbr>u.</abbr><expan>und</expan></choice> die meisten Piques mit 1 marquirt.</seg>
          </s>
          <s xml:id="s18" n="18">
            <seg type="phrase" xml:id="s18a">Für <seg ana="#leftovers">Table nette</seg> wird ebenfalls 1 angelegt.</seg>
          </s>
          <s xml:id="s19" n="19">
            <seg type="phrase" xml:id="s19a">Man steckt die Honneurs <choice><abbr>u.</abbr><expan>und</expan></choice> die Piques bei dem Einnehmen der Stiche</seg>
            <seg type="phrase" xml:id="s19b">gleich unter die anderen Karten.</seg>
          </s>
          <s xml:id="s20" n="20">
            <seg type="phrase" xml:id="s20a">Unter 2 Spielern müssen 6 Mal frische Karten gegeben werden.</seg>
          </s>
        </p>
      </div>
    </body>
  </text>
</TEI>
