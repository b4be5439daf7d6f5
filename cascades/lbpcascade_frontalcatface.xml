<?xml version="1.0"?>
<!--
 A frontal cat face detector using LBP features.

 Contributed by Joseph Howse (josephhowse@nummist.com).

 More information can be found in the following publications and
 presentations:

 Joseph Howse. OpenCV for Secret Agents (book). Packt Publishing, January
   2015.
 Joseph Howse. "Training Detectors and Recognizers in Python and OpenCV"
   (tutorial). ISMAR 2014. September 9, 2014.
   http://nummist.com/opencv/Howse_ISMAR_20140909.pdf
 Joseph Howse. "Training Intelligent Camera Systems with Python and OpenCV"
   (webcast). O’Reilly Media. June 17, 2014.
   http://www.oreilly.com/pub/e/3077

 Build scripts and demo applications can be found in the following repository:
 https://bitbucket.org/Joe_Howse/angora-blue

 KNOWN LIMITATIONS:

 An upright subject is assumed. In situations where the cat's face might be
 sideways or upside down (e.g. the cat is rolling over), try various rotations
 of the input image.

 CHANGELOG:

 2016-08-06: Re-trained with more negative samples and more stages. False
   positives are much rarer now. If you tailored your code for the cascade's
   previous version, now you should re-adjust the arguments of
   CascadeClassifier::detectMultiScale. For example, decrease the value of the
   minNeighbors argument. You do not need to use a human face detector to
   cross-check the positives anymore.
 2014-04-25: First release (at https://bitbucket.org/Joe_Howse/angora-blue)

 //////////////////////////////////////////////////////////////////////////
 | Contributors License Agreement
 | IMPORTANT: READ BEFORE DOWNLOADING, COPYING, INSTALLING OR USING.
 |   By downloading, copying, installing or using the software you agree
 |   to this license.
 |   If you do not agree to this license, do not download, install,
 |   copy or use the software.
 |
 | Copyright (c) 2014-2016, Joseph Howse (Nummist Media Corporation Limited,
 | Halifax, Nova Scotia, Canada). All rights reserved.
 |
 | Redistribution and use in source and binary forms, with or without
 | modification, are permitted provided that the following conditions are
 | met:
 |
 |    * Redistributions of source code must retain the above copyright
 |       notice, this list of conditions and the following disclaimer.
 |    * Redistributions in binary form must reproduce the above
 |      copyright notice, this list of conditions and the following
 |      disclaimer in the documentation and/or other materials provided
 |      with the distribution.
 |    * The name of Contributor may not used to endorse or promote products
 |      derived from this software without specific prior written permission.
 |
 | THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS
 | "AS IS" AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT
 | LIMITED TO, THE IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR
 | A PARTICULAR PURPOSE ARE DISCLAIMED. IN NO EVENT SHALL THE
 | CONTRIBUTORS BE LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL,
 | EXEMPLARY, OR CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO,
 | PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES; LOSS OF USE, DATA, OR
 | PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON ANY THEORY OF
 | LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT (INCLUDING
 | NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
 | SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.  Back to
 | Top
 //////////////////////////////////////////////////////////////////////////
-->
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>LBP</featureType>
  <height>24</height>
  <width>24</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9500000476837158e-01</minHitRate>
    <maxFalseAlarm>5.0000000000000000e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>100</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>256</maxCatCount>
    <featSize>1</featSize></featureParams>
  <stageNum>20</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>9</maxWeakCount>
      <stageThreshold>-1.5429834127426147e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 104 1599056782 -3801105 836281000 -134348801 -10616883
            1430585292 -33555461 -170000676</internalNodes>
          <leafValues>
            -5.4490309953689575e-01 5.6734609603881836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 204479732 1065172189 790634493 1060117940
            -289603585 -1075077121 -1092617217 -1073741825</internalNodes>
          <leafValues>
            -5.6601214408874512e-01 3.9540845155715942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -547356836 1566019389 -77856769 -551952545
            -539172900 -10560035 -52600869 994540299</internalNodes>
          <leafValues>
            -4.4183051586151123e-01 4.4477555155754089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -620691696 486545936 825237297 521165584 436288155
            536422827 1026760619 523727735</internalNodes>
          <leafValues>
            -4.9225500226020813e-01 3.4415841102600098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 2065692655 -539494441 1911927792 -2108480 455801071
            67664201 -1084369169 1926622918</internalNodes>
          <leafValues>
            -4.0782809257507324e-01 3.7964683771133423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 791362869 -1075233419 -573079553 -33596427
            -1610973955 -262147 1026375359 -1107337903</internalNodes>
          <leafValues>
            -4.4104734063148499e-01 3.3767992258071899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 -770966446 -10095278 -717226475 1462226875
            1326402382 -70331239 1175244766 1326179231</internalNodes>
          <leafValues>
            -3.6573803424835205e-01 4.1576108336448669e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 -1898553987 -42050596 -1074372609 -38388009
            -50700804 -268436101 -352819484 -1163887504</internalNodes>
          <leafValues>
            -4.2117568850517273e-01 3.3924096822738647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -321131994 712703979 -1157694222 586350586
            1085998084 1281738876 -403229068 -925369374</internalNodes>
          <leafValues>
            -5.1358664035797119e-01 2.6718941330909729e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>12</maxWeakCount>
      <stageThreshold>-1.2918862104415894e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 54 1397073902 2013244398 -177098006 -201331986
            2002780074 1006612398 -1110 -67132758</internalNodes>
          <leafValues>
            -4.0280899405479431e-01 5.0070983171463013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 -16823041 -41857 205806847 509368831 -1431699272
            -130942 167828670 -635806469</internalNodes>
          <leafValues>
            -3.7250527739524841e-01 4.8033073544502258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -866136833 419433907 182275839 536546047 201854172
            28121467 214781439 268402175</internalNodes>
          <leafValues>
            -4.5891678333282471e-01 3.6297130584716797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -1561337117 -1426066718 -1010829325 -38805262
            1202713555 -324545872 1441789815 -134233869</internalNodes>
          <leafValues>
            -3.5680472850799561e-01 4.3237748742103577e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 -597278700 268435458 -550058223 855800610 149425288
            775302951 -118555396 -272630117</internalNodes>
          <leafValues>
            -4.8106637597084045e-01 2.9466137290000916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -1111901448 1023973552 253008120 500562168 -5242881
            -1156710915 1340989437 -536879105</internalNodes>
          <leafValues>
            -3.2977777719497681e-01 4.3013024330139160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 -537179120 521143296 -21635309 2134891643 1350441722
            -632386648 -1129300294 -263173</internalNodes>
          <leafValues>
            -3.6992338299751282e-01 3.5658127069473267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -1362153945 741281595 -1496274305 720813755
            2088729719 2146431455 -251775916 -185278474</internalNodes>
          <leafValues>
            -4.7965702414512634e-01 2.5329035520553589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 2009068661 286465811 -1714126495 320044919
            -321273376 1216088341 -187041632 276299767</internalNodes>
          <leafValues>
            -4.0860968828201294e-01 3.0382931232452393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 70785877 1041800816 -75508353 1071923196 2113290236
            -1074941012 -1075086339 -1351740304</internalNodes>
          <leafValues>
            -3.9227196574211121e-01 3.2063353061676025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -733166882 -44852481 -145568001 -15114497 -924915460
            -33678721 -88592641 1063732851</internalNodes>
          <leafValues>
            -3.7047380208969116e-01 3.1812894344329834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -2097737981 1148364791 -1210636301 -1330585805
            123014973 2113833983 -32925 -236603423</internalNodes>
          <leafValues>
            -4.2788907885551453e-01 2.8403493762016296e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>13</maxWeakCount>
      <stageThreshold>-1.3729060888290405e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 316 1058750395 -1080312336 -1078198785 -3 -1145389058
            -1078318408 -1079328769 -1077958496</internalNodes>
          <leafValues>
            -2.5900188088417053e-01 6.1616760492324829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 -201887221 1915747883 -218104097 3145727 -92571030
            -117772190 -88408321 -1566377217</internalNodes>
          <leafValues>
            -3.7379077076911926e-01 4.5426961779594421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 386868111 1607319551 2145227774 -81921 2136981469
            1564794828 -3277827 -171573810</internalNodes>
          <leafValues>
            -3.5450288653373718e-01 4.5893719792366028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -551362576 -73215120 -364212554 -11998256 71434372
            -1616176195 209715400 -840182021</internalNodes>
          <leafValues>
            -4.2596518993377686e-01 3.3351564407348633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 247336735 586821439 -134217729 1056866239
            -1090551809 -9217 -33628162 -1430597650</internalNodes>
          <leafValues>
            -3.8904032111167908e-01 3.6951214075088501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -672137222 -74448921 -21891587 -136323721
            1322253791 -822281795 1565482863 1465906911</internalNodes>
          <leafValues>
            -3.2322180271148682e-01 4.2339357733726501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -1347239947 1069203248 -2097163 -1610678308
            -1879052295 -268437506 -1934079492 -1935110672</internalNodes>
          <leafValues>
            -4.0132158994674683e-01 3.3234956860542297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -1068709308 -1102522849 1644484342 -268379409
            1443710532 -11090094 -213845121 -12059649</internalNodes>
          <leafValues>
            -4.2390203475952148e-01 2.9791557788848877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 -285495441 -1427182081 -290198603 -527241618
            -419467196 -855709209 -268509632 -922957372</internalNodes>
          <leafValues>
            -3.6988914012908936e-01 3.4229919314384460e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -18449 1073711035 -1319386462 -203620626 2070804431
            854521820 -134545716 1442310948</internalNodes>
          <leafValues>
            -4.0420171618461609e-01 3.0070811510086060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 225460085 1069170549 -1213441 -268681410 536639980
            -272859906 -1344397956 -1090621548</internalNodes>
          <leafValues>
            -4.0233635902404785e-01 3.1345960497856140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 1347781250 -252185797 18161683 335127199 -918162925
            -68564231 1079360443 1080539939</internalNodes>
          <leafValues>
            -4.4784346222877502e-01 2.6452672481536865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 138021973 914534260 -1628242049 179970033 2088664692
            -279028579 -285573707 -1431115148</internalNodes>
          <leafValues>
            -4.6739324927330017e-01 2.6337191462516785e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>15</maxWeakCount>
      <stageThreshold>-1.3434195518493652e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 312 1594941436 -539099137 1597374397 2136866813
            2133434303 -2359299 -180801 532360959</internalNodes>
          <leafValues>
            -3.9849624037742615e-01 4.3070858716964722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -1687737718 -136351793 819208354 -201466130
            -304104530 1430290438 -74187782 -254479670</internalNodes>
          <leafValues>
            -5.2847045660018921e-01 2.9759022593498230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 1593187583 -57860 494558719 1568543997 -1430627078
            -17168194 -22085633 -17167126</internalNodes>
          <leafValues>
            -3.2349127531051636e-01 4.4297724962234497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 -289936401 719515647 1894970098 -67961857
            1429694295 1079178739 1417049205 -235416077</internalNodes>
          <leafValues>
            -4.0733993053436279e-01 3.3705353736877441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -804225008 -1130847023 -1644863659 -626985985
            -1151011816 -67830287 -1090585640 -72811781</internalNodes>
          <leafValues>
            -4.0251138806343079e-01 3.1045806407928467e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 1325133735 -235668011 -4196493 -1297076240 37159747
            -1078198341 -5247041 -17338573</internalNodes>
          <leafValues>
            -3.5516351461410522e-01 3.3867400884628296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 1563885570 990015234 1715350066 -1612515566
            2121997646 -562425 -1460130098 -2</internalNodes>
          <leafValues>
            -3.6495906114578247e-01 3.1801441311836243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -486805761 -30385 -164631585 -67393017 -662962177
            -269484302 -302258246 -298365693</internalNodes>
          <leafValues>
            -2.5626540184020996e-01 4.6705508232116699e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 582106997 -1375949832 -2097155 -1611859716
            -1078984707 -71372812 -1174471336 -1364685600</internalNodes>
          <leafValues>
            -3.4055373072624207e-01 3.2303497195243835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 1857005319 651918339 -1159732176 -294652937
            2146914899 1349774535 -2097404 -50856010</internalNodes>
          <leafValues>
            -3.3969157934188843e-01 3.1695431470870972e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -1364537606 -1925122 -36259590 -102826180
            -2098986320 243153064 -1515278601 -137380105</internalNodes>
          <leafValues>
            -3.3688172698020935e-01 3.2412472367286682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 -824758745 174632251 -469831961 -1428162053
            1157038145 213857255 -186772236 -185273869</internalNodes>
          <leafValues>
            -4.0657189488410950e-01 2.5756362080574036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -16884641 -36276290 -160105525 -659501198 -652220
            -295070 -2176776 -15009184</internalNodes>
          <leafValues>
            -2.8538039326667786e-01 3.6766386032104492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -792331710 -1069030682 13697279 -2057320217
            -175702061 -60841468 -222841601 1783605027</internalNodes>
          <leafValues>
            -3.4717887639999390e-01 2.9574045538902283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 749378744 935105716 -1397302147 1001388025
            255328920 -1799926224 -1397966593 -1074790917</internalNodes>
          <leafValues>
            -3.7167704105377197e-01 2.8397652506828308e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>15</maxWeakCount>
      <stageThreshold>-1.2288014888763428e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 271 -290784257 -542572545 -167807627 -2061 209652223
            -1093158913 1157580031 1173837303</internalNodes>
          <leafValues>
            -3.3414435386657715e-01 4.7178736329078674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -2098253 -1146358896 1476391185 -704777743
            -1140850693 -1415582030 -7696 -640683845</internalNodes>
          <leafValues>
            -2.5055918097496033e-01 5.2570897340774536e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 -100663299 272629759 -789195536 544341979
            -167781039 1966601201 -515 -234881025</internalNodes>
          <leafValues>
            -3.5798946022987366e-01 3.6239877343177795e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -2105507696 -1366759952 -1126500363 -570630416
            -317934356 -33619969 -36643332 -2304812</internalNodes>
          <leafValues>
            -3.9822307229042053e-01 2.8633421659469604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -792677742 -101713185 7352369 298695163 -1761297729
            6029312 -25184257 1608465947</internalNodes>
          <leafValues>
            -4.2175698280334473e-01 2.4120111763477325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 169615221 -1174487300 -281051137 -1090642276
            -4703305 -33558539 1073692156 -1359214592</internalNodes>
          <leafValues>
            -3.8317176699638367e-01 2.8932854533195496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -102806438 -9703431 1045568568 503377755 -547864488
            1534349686 1867669466 -82706561</internalNodes>
          <leafValues>
            -3.8330292701721191e-01 2.9036629199981689e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 784272181 -1073742539 -554188937 -67127948
            938153105 -1091568641 -1917947412 -2140908</internalNodes>
          <leafValues>
            -3.4002754092216492e-01 3.1559377908706665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 256847367 707514298 -1090536922 -286331166
            1877943126 258930467 -52826284 -50858080</internalNodes>
          <leafValues>
            -4.0559005737304688e-01 2.5587162375450134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -176953385 839001603 -118293121 -46662093
            -928341523 783159107 1824812218 -294654113</internalNodes>
          <leafValues>
            -2.2742739319801331e-01 4.4131305813789368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -292556917 -268603344 -882511881 -142650156
            -1955672434 -84524073 -941787305 -807451567</internalNodes>
          <leafValues>
            -2.8523033857345581e-01 3.5285699367523193e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 -1006633234 -8464643 -1800132448 -126160132
            1597972294 2137374137 2130142532 -67635593</internalNodes>
          <leafValues>
            -3.6786875128746033e-01 2.6055160164833069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 809435409 188951103 -1134973121 -1196245185
            926905404 -2113948 -1122058375 -93651077</internalNodes>
          <leafValues>
            -3.1239312887191772e-01 3.1785130500793457e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -242549308 -1693329125 2124733233 857453163
            -233386788 -69871665 -1055992678 173495071</internalNodes>
          <leafValues>
            -3.7436348199844360e-01 2.9003840684890747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 1543496623 -1277707265 1375580878 -1141900354
            -202408001 1073719014 -20973842 -454167574</internalNodes>
          <leafValues>
            -2.5309252738952637e-01 3.8837322592735291e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>17</maxWeakCount>
      <stageThreshold>-1.3014856576919556e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 56 -16777228 1343290737 -73730 1979579903 -167772964
            1145364445 -1 1969225695</internalNodes>
          <leafValues>
            -3.7386018037796021e-01 4.0434870123863220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -1078722575 -1078454128 991133557 -4369067
            -1079247105 -1145394016 522813437 -1080337223</internalNodes>
          <leafValues>
            -3.0502972006797791e-01 4.3909499049186707e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -806361310 -492110674 -268445968 -1049642
            2002778951 1024456291 2012705892 -135792649</internalNodes>
          <leafValues>
            -4.1819226741790771e-01 2.9456692934036255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -52962084 805379072 -99820514 1040191240 -857961316
            -1164230721 -318841633 -1185</internalNodes>
          <leafValues>
            -3.2393226027488708e-01 3.5176092386245728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -148956144 992812800 463421370 920482344
            -1626551044 512506296 -8586248 -4198469</internalNodes>
          <leafValues>
            -4.0920355916023254e-01 2.6287314295768738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 -1947229405 577929191 -1142967369 819199477
            1610560307 1002176493 -268443355 -185204747</internalNodes>
          <leafValues>
            -3.9257824420928955e-01 2.6880934834480286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 2136997887 492685274 610548733 501067503 1428159743
            139549608 1843232763 1146223423</internalNodes>
          <leafValues>
            -2.6709714531898499e-01 3.5500597953796387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -173546237 2012723003 -208685715 1965110275
            -1648389341 -1207969861 -1532023285 -2068848597</internalNodes>
          <leafValues>
            -2.9938983917236328e-01 3.2542988657951355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 -1025850814 -226835760 -10485921 -537564929
            1390123691 -201328836 -1152983169 -229685189</internalNodes>
          <leafValues>
            -2.8262135386466980e-01 3.3869415521621704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 186646459 772435664 -277088299 -811293964 510621556
            -2003902767 768513520 -858982156</internalNodes>
          <leafValues>
            -3.5066390037536621e-01 2.6261052489280701e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -1901527179 -1079583240 1608384509 -1214321156
            -1475544131 -1618224659 -1350140680 -1343693700</internalNodes>
          <leafValues>
            -3.1748643517494202e-01 2.9679971933364868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 -1370792705 -151110594 137920254 505970139 -16908198
            -119123852 2113992958 -27118721</internalNodes>
          <leafValues>
            -2.9851835966110229e-01 3.1736648082733154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 -421870864 -121460494 -69399301 -37695628 1854146044
            -572886810 -1662657067 -2754955</internalNodes>
          <leafValues>
            -3.1197559833526611e-01 2.9238173365592957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -395053825 -1172089085 -20972641 -36479168 16188668
            170858277 1862209791 -43004073</internalNodes>
          <leafValues>
            -2.6653704047203064e-01 3.6648163199424744e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -876099570 -1028677841 346016622 -791218210
            -798236064 1141175622 -19929374 -733615388</internalNodes>
          <leafValues>
            -3.3825182914733887e-01 2.6917472481727600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 268538656 1006620135 2070388735 2065690825
            -1156937026 -1545866585 -350495013 193696921</internalNodes>
          <leafValues>
            -3.5214114189147949e-01 2.6037210226058960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 649287281 -1970393800 -524355 1006436977
            -1880457436 -1364230690 -575458832 -1711323724</internalNodes>
          <leafValues>
            -3.5447227954864502e-01 2.6205524802207947e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>19</maxWeakCount>
      <stageThreshold>-1.5306358337402344e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 325 -14630984 -4473090 -1074397189 -33964034 -72302598
            -1074020356 -1073741825 798731006</internalNodes>
          <leafValues>
            -3.5602328181266785e-01 4.2827311158180237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -551551009 486645509 1899748147 355677975 222889183
            -1073921969 -8405249 863993727</internalNodes>
          <leafValues>
            -3.4908288717269897e-01 3.5527125000953674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 1599900924 -103183170 2077315071 -8544581 2147076347
            -348676 -6751554 1039993019</internalNodes>
          <leafValues>
            -4.1958260536193848e-01 2.6830750703811646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -551306566 -1928790024 409301104 -570567172
            155380464 201374866 1307966709 -840957953</internalNodes>
          <leafValues>
            -2.9362049698829651e-01 3.5112550854682922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 -25168073 792404277 -1048577 -1077938185 -50397955
            -1125161865 -118697795 -17040197</internalNodes>
          <leafValues>
            -2.4668307602405548e-01 4.3156060576438904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 -254483728 -134352193 1078993009 -438445569
            -145493001 236195840 2010188607 803207983</internalNodes>
          <leafValues>
            -4.0355175733566284e-01 2.2437272965908051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 543941090 32109282 -158607600 -539249547 1450174403
            -2037673760 1430348867 -706789133</internalNodes>
          <leafValues>
            -3.8295698165893555e-01 2.4519409239292145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 1820081525 1073508181 -237185025 -1627884305
            -1208341124 -1549315 786959612 -1360889776</internalNodes>
          <leafValues>
            -3.9130604267120361e-01 2.4020861089229584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -126746406 -16910241 1317990340 2140139227
            -152170248 -665943862 -494767108 -1308598001</internalNodes>
          <leafValues>
            -3.3991897106170654e-01 2.5616830587387085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 -25173426 1157590007 -1462405486 9141882 1563902020
            1986233998 -121111822 1375206347</internalNodes>
          <leafValues>
            -3.9309167861938477e-01 2.3203048110008240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -2109765118 -1549312122 1974331919 -15794219
            -68435067 -10513465 -203437628 -207886460</internalNodes>
          <leafValues>
            -3.2824972271919250e-01 2.5953757762908936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 532419764 -2413864 1004477621 931662384 -1970602497
            -1095996537 -839968773 -1411438117</internalNodes>
          <leafValues>
            -4.1732871532440186e-01 2.0762878656387329e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 1857947903 1492633971 -1101013025 975886606
            1350846468 -121757915 -130875788 -869224848</internalNodes>
          <leafValues>
            -3.4800508618354797e-01 2.4446432292461395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -2466598 -4662086 -978313286 -784675555 454565560
            487593980 1603337147 -7147781</internalNodes>
          <leafValues>
            -2.7047672867774963e-01 3.1779998540878296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 -1561869790 120520547 1657708544 -1898513430
            -1614825521 2092432685 1538717248 -289931533</internalNodes>
          <leafValues>
            -4.0362039208412170e-01 2.1034663915634155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 1084531215 -707808258 -1210116245 -439570458
            897553343 1907884029 -135266566 -188437888</internalNodes>
          <leafValues>
            -2.8848439455032349e-01 2.9848706722259521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -526324565 -2473047 -1752530953 -720765307
            -829754181 -88588561 725799882 -1423966207</internalNodes>
          <leafValues>
            -2.9072195291519165e-01 2.8631457686424255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 -1035688188 -2075351177 1742138910 -1361646049
            2038259221 1281666845 -10016229 -927864043</internalNodes>
          <leafValues>
            -4.0738871693611145e-01 2.1433149278163910e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 -193049515 -579904651 -1078067337 -1125110406
            657196408 -308999 -269432520 -1626310360</internalNodes>
          <leafValues>
            -3.4779027104377747e-01 2.4815729260444641e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>19</maxWeakCount>
      <stageThreshold>-1.5291346311569214e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 251 -13959169 -28639242 -402655813 -34537805 256249855
            -568918017 1146377727 1413838847</internalNodes>
          <leafValues>
            -3.0813953280448914e-01 4.0832179784774780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -2117889 -6785 -88080641 -1078673830 1592918250
            -130866 -28588321 -67420082</internalNodes>
          <leafValues>
            -2.4101538956165314e-01 4.6791258454322815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 63906446 1607320575 -243471634 -35783681
            -1106396194 1430561736 -201721409 -168502531</internalNodes>
          <leafValues>
            -4.4818142056465149e-01 2.3805019259452820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -201338603 -10642115 1604312349 -1120184061
            -570443331 -16641 -588542516 -1936978931</internalNodes>
          <leafValues>
            -2.7106782793998718e-01 3.9553779363632202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 -1358982349 -1862229200 -537145985 -1122992815
            178914341 -1439598077 1593789951 -272634817</internalNodes>
          <leafValues>
            -3.2034155726432800e-01 3.0296289920806885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -1440743437 235588504 -10494472 -1887027976
            -1288767504 -1398099527 -843000652 -863175440</internalNodes>
          <leafValues>
            -3.0287060141563416e-01 3.1029415130615234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -555045126 -361514 762749686 -139778 235667694
            -1093395212 -11471106 -6309889</internalNodes>
          <leafValues>
            -3.0765682458877563e-01 3.1880700588226318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 250872917 -68273685 -1078051329 -1082508571
            -1091283460 -1168712 -1417288 -1363666432</internalNodes>
          <leafValues>
            -3.3388796448707581e-01 2.7029579877853394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 -290476795 -465649810 -35918852 -289735302
            -34138796 -84935682 -318770912 -857082906</internalNodes>
          <leafValues>
            -3.2501670718193054e-01 2.7079197764396667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 255542577 -1383080455 -134234123 -35669132
            225794545 -1073809475 501579485 -43919</internalNodes>
          <leafValues>
            -3.1916373968124390e-01 2.6903003454208374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 215553112 -1107551056 251485533 -1117840291
            -23183686 -1157685096 148380684 -1359280118</internalNodes>
          <leafValues>
            -3.4327763319015503e-01 2.6013481616973877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 1781507627 11182978 -1532302414 -453707565
            2112190021 1230535507 1940017765 -723454538</internalNodes>
          <leafValues>
            -4.0361833572387695e-01 2.0124079287052155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 1659037435 -1074583282 -585441281 -1142706330
            -487432961 -50689038 -752619781 2119369219</internalNodes>
          <leafValues>
            -2.8866782784461975e-01 2.8524476289749146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -277098501 -426275 -537657353 -80707839 148375995
            -1443515977 -1360028481 -290306189</internalNodes>
          <leafValues>
            -2.2325216233730316e-01 4.0045592188835144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -12845061 -1146450256 1643999573 -578956079
            -1430327361 -1364660568 1068039673 -826557192</internalNodes>
          <leafValues>
            -1.7625236511230469e-01 4.5335152745246887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -5334 16170343 -1563618650 -559235090 -213913050
            543944397 -82347060 -186319018</internalNodes>
          <leafValues>
            -3.3681878447532654e-01 2.5925871729850769e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 706711043 240052095 -1057817422 -288572133
            2104128000 107326306 -142977008 -184549550</internalNodes>
          <leafValues>
            -4.0993413329124451e-01 1.9274616241455078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 678842645 -554033765 -299117059 -2195490 787765744
            -85783809 801398270 -1342553048</internalNodes>
          <leafValues>
            -3.0899345874786377e-01 2.7749294042587280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 -352653541 -1464975560 -1711377924 1006431154
            -1914849861 -1997605505 -723791652 -2005992518</internalNodes>
          <leafValues>
            -2.7373707294464111e-01 3.1265005469322205e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>20</maxWeakCount>
      <stageThreshold>-1.2624083757400513e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 152 -536896171 528166667 -89134213 863190787 -10787
            -42746009 -135004165 861372191</internalNodes>
          <leafValues>
            -3.0395314097404480e-01 4.0150311589241028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 1058061817 1069530432 1072045437 -779 -1079460102
            -1078220624 -1086607877 -1347745096</internalNodes>
          <leafValues>
            -3.1513056159019470e-01 3.4505581855773926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 -681586977 321007414 1157254391 -135793561
            1280068831 961635295 1153779199 1107294463</internalNodes>
          <leafValues>
            -3.4076648950576782e-01 2.9044425487518311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 13565963 -1605663761 -1068499969 -1551382549
            -957611569 -88150085 -486669105 -489698353</internalNodes>
          <leafValues>
            -2.9677531123161316e-01 3.0763381719589233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -1053826398 -721436430 -280231937 -975176521
            -409225541 -71593733 -6291717 -1413486341</internalNodes>
          <leafValues>
            -2.8983283042907715e-01 3.1503608822822571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 1163896751 1977614331 671051643 -138674226
            2144851967 1470987751 -58725393 -188420220</internalNodes>
          <leafValues>
            -2.0130541920661926e-01 3.9263197779655457e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 -16788225 -25265109 -1172116865 974286447 -18980838
            -2269836 -349111681 -30245109</internalNodes>
          <leafValues>
            -2.6475778222084045e-01 3.2654273509979248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 1433881682 1597703946 1291197240 -9438094 1526162906
            -394281474 -50917514 -414</internalNodes>
          <leafValues>
            -2.9093095660209656e-01 2.9709726572036743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -603945842 -1315963413 -414862337 -9040081
            -925350721 -117485633 -68928293 841171459</internalNodes>
          <leafValues>
            -3.6999693512916565e-01 2.1880353987216949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -235151561 906503990 -6316714 948108800 -319324675
            -16843053 -603980191 -117506534</internalNodes>
          <leafValues>
            -2.7334323525428772e-01 3.0180162191390991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 -1413764333 724760368 601747389 -6095968 37694209
            -1342441059 92217889 -273154057</internalNodes>
          <leafValues>
            -2.6323935389518738e-01 2.9735177755355835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 -335559766 -453021782 -323533214 1893203877
            -270539322 17588935 -186715916 -252379394</internalNodes>
          <leafValues>
            -3.0761030316352844e-01 2.5141632556915283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -13631567 -1212417327 403124577 89128053 905935803
            805306111 455804405 -1913655045</internalNodes>
          <leafValues>
            -2.4577388167381287e-01 3.1640377640724182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -1805103104 -204178216 -1109225537 -645859592
            -1179295532 -17539075 -1342640193 -1085605221</internalNodes>
          <leafValues>
            -2.7292105555534363e-01 2.8334984183311462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 184427503 2077949879 2130628607 -1972228222
            267784191 -122913 -19677458 -87003834</internalNodes>
          <leafValues>
            -2.6322066783905029e-01 2.9420077800750732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 105097999 1542832493 298852512 -33591146 -7371798
            1171296972 -159057160 -792331574</internalNodes>
          <leafValues>
            -3.1270226836204529e-01 2.4914608895778656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 -1423199312 -1691103151 -1814751664 -1613770752
            990048439 1006682272 1472720818 -805482223</internalNodes>
          <leafValues>
            -3.1640163064002991e-01 2.3388214409351349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 706367007 709894941 -1978089477 -1976242714
            1047418708 -9413867 -8999074 -94175241</internalNodes>
          <leafValues>
            -3.4782758355140686e-01 2.1951326727867126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -1074273477 -1349648528 -26397387 -305765168
            -1750336135 -1414551302 -820448067 -1996649316</internalNodes>
          <leafValues>
            -2.4355542659759521e-01 3.1015169620513916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 -25443838 1937727008 -398471218 40370095 -231164274
            -1339821902 -97325926 -88867841</internalNodes>
          <leafValues>
            -2.6998028159141541e-01 2.8467071056365967e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>19</maxWeakCount>
      <stageThreshold>-1.3592376708984375e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 348 -995118944 -930416974 345887952 -570558340 88531328
            -1945218639 -587737611 -570425861</internalNodes>
          <leafValues>
            -2.9777532815933228e-01 4.2831858992576599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 -67110358 1893122090 1893397120 -86249774
            1180660851 7567942 1349997680 -134220065</internalNodes>
          <leafValues>
            -3.9622232317924500e-01 2.9791569709777832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -539240230 -648023297 469764112 1593868287 -11661110
            1532777684 -552444965 -14942209</internalNodes>
          <leafValues>
            -2.9889813065528870e-01 3.6522966623306274e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -67125368 -79955026 -2020348961 -35793731
            -1077342273 -616575495 -1089623397 497024223</internalNodes>
          <leafValues>
            -3.4431287646293640e-01 2.9128664731979370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 1384071754 1113049038 -758590950 1895815884
            -763411890 1209352476 -89797814 -220206337</internalNodes>
          <leafValues>
            -4.1682410240173340e-01 2.1082815527915955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -254496094 -18879841 14000245 771751931 -11010061
            134742528 -8912901 929018859</internalNodes>
          <leafValues>
            -3.7486401200294495e-01 2.4162678420543671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -654313675 742329655 -262625 1060896639 -390366980
            74072179 -253568780 -289418469</internalNodes>
          <leafValues>
            -2.5083890557289124e-01 3.3719986677169800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -73668360 1565910264 2081358045 2146916605
            -1621517064 357571729 -1480983299 -24065</internalNodes>
          <leafValues>
            -2.4764552712440491e-01 3.5451245307922363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 -811597901 -1364218069 -1648402160 -325060800
            -1976643936 -1364209682 -975732736 -856689421</internalNodes>
          <leafValues>
            -2.7585402131080627e-01 3.0668458342552185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -16801110 1942398638 2139043338 1884201710
            1565129044 1073771567 1927598335 1089267455</internalNodes>
          <leafValues>
            -3.5849529504776001e-01 2.3467011749744415e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 -552751172 -106362566 379098395 -619987142
            2056910831 -256982033 -448484726 991891214</internalNodes>
          <leafValues>
            -3.6114555597305298e-01 2.2252097725868225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -922792361 135407106 915543278 -1441729929
            -209763771 -33465743 -85987393 -79495181</internalNodes>
          <leafValues>
            -2.9683136940002441e-01 2.8010207414627075e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 -65566202 5422903 -1572145044 -617562398 -77657088
            1967600929 854335524 -8915084</internalNodes>
          <leafValues>
            -3.7435227632522583e-01 2.1536998450756073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -487912721 -800642866 2009588683 -1392279546
            1656090575 1071632022 -2052634693 -2044509181</internalNodes>
          <leafValues>
            -3.0010569095611572e-01 2.6017066836357117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -741397974 -774903581 1081934016 -260181765
            2068804966 -935049268 1908400875 -168901016</internalNodes>
          <leafValues>
            -2.7382543683052063e-01 2.9915502667427063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 1817520043 -1431149805 -35670017 848351552
            1036462355 -1879155406 -302153961 -67637897</internalNodes>
          <leafValues>
            -3.3639410138130188e-01 2.2802397608757019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -1330405232 -1146452984 -920726316 -1147304716
            -1089883143 -1260027579 -1255145527 -1869873152</internalNodes>
          <leafValues>
            -3.6143729090690613e-01 2.2017471492290497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -488642849 338857182 1447921202 -691318883
            1085163095 23216146 1883555028 -209735809</internalNodes>
          <leafValues>
            -2.8023749589920044e-01 2.8233993053436279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 -857296913 -38559749 -1123606723 -1326175183
            214765461 1826707963 1609522143 250940451</internalNodes>
          <leafValues>
            -2.9626613855361938e-01 2.7211683988571167e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>20</maxWeakCount>
      <stageThreshold>-1.2654424905776978e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 274 -152045826 -542116132 -671384098 -536871169
            71611552 4511120 1691862270 2144334079</internalNodes>
          <leafValues>
            -3.2745066285133362e-01 3.7415373325347900e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -562049324 1347689172 838916858 323023775 -10528232
            1547698176 -79496197 -16257057</internalNodes>
          <leafValues>
            -3.2601267099380493e-01 3.1999495625495911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -150864973 823197205 855899696 1897004151
            1359478447 239799783 -1119879173 2071721983</internalNodes>
          <leafValues>
            -3.1169268488883972e-01 3.2441514730453491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -8122216 -1694493696 1544425874 1971917534
            1494268856 974434736 -47924226 -1081103685</internalNodes>
          <leafValues>
            -3.4951829910278320e-01 2.8645709156990051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -148702222 -39652368 -926160348 -4129301 71565440
            1002386359 4456576 -269484065</internalNodes>
          <leafValues>
            -3.2985246181488037e-01 2.8976812958717346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -537196528 367210120 -810330341 -1611069392
            452626939 -275337221 -1889288261 -4456709</internalNodes>
          <leafValues>
            -3.6027029156684875e-01 2.2897857427597046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 581575179 144736896 -1511062769 771591377 13044399
            613156333 461832575 -33602083</internalNodes>
          <leafValues>
            -3.1637319922447205e-01 2.6715582609176636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 -631190908 -791476526 2102263115 -707719041
            -1824344143 -221118035 1935670155 -681895917</internalNodes>
          <leafValues>
            -3.1301385164260864e-01 2.6414388418197632e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 -395337586 1290599162 -1480586611 -1107445125
            -780276278 1222177164 1909323816 1431695206</internalNodes>
          <leafValues>
            -3.1736305356025696e-01 2.5901272892951965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -1618216774 487712984 335544528 478095577 -16078406
            185086393 210310393 1339020735</internalNodes>
          <leafValues>
            -3.2663252949714661e-01 2.4670498073101044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 102918451 -821892609 49152511 -286461629 2080379763
            2137245875 2051079551 -858486798</internalNodes>
          <leafValues>
            -3.4607407450675964e-01 2.0814558863639832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 1965030149 69155845 -270820041 -1078461449
            -136584193 762821931 -588278748 674225702</internalNodes>
          <leafValues>
            -3.3318042755126953e-01 2.3290997743606567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 -489698686 -2131832314 -1039863296 818323586
            -523765334 440824136 -780927062 -528941364</internalNodes>
          <leafValues>
            -3.0289414525032043e-01 2.5606787204742432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -1968533749 -1158234249 -1903504601 1289568835
            -2110509277 1055784827 -16777649 -1061695641</internalNodes>
          <leafValues>
            -3.1121507287025452e-01 2.4493122100830078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -1258926881 -549822406 408301535 2050653013
            -1703261576 -76779424 973269887 -98400385</internalNodes>
          <leafValues>
            -2.7002063393592834e-01 2.7681529521942139e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 -758193574 1389009342 -1059925886 -5881636 12990686
            2163886 1106474407 1364714403</internalNodes>
          <leafValues>
            -3.4319832921028137e-01 2.2524215281009674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 2010493580 1490924031 558703340 1878899615
            2136242133 256903807 1130158729 818193091</internalNodes>
          <leafValues>
            -4.1370552778244019e-01 1.7945855855941772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -202440190 -738220126 82060896 -477207729
            -153700670 -570891389 -199329793 -203755569</internalNodes>
          <leafValues>
            -2.5417929887771606e-01 2.9859820008277893e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -221254326 1925904495 1704207914 1894699598
            -451424859 4246980 -49167940 1886450374</internalNodes>
          <leafValues>
            -3.4114065766334534e-01 2.2073985636234283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 -98573686 -233458620 -1145323521 -580784361
            1931469735 -260055489 -1291736289 -1421354481</internalNodes>
          <leafValues>
            -2.1690982580184937e-01 3.4113904833793640e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 11 -->
    <_>
      <maxWeakCount>21</maxWeakCount>
      <stageThreshold>-1.2858563661575317e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 288 -268513282 -170008577 -1615475234 -37777945
            -54096706 -3303955 -268497714 233768959</internalNodes>
          <leafValues>
            -2.9269060492515564e-01 3.6005640029907227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 2139094807 590479159 -422320014 544275186
            1609553655 1064828726 -268463004 1979187191</internalNodes>
          <leafValues>
            -3.9009553194046021e-01 2.6665380597114563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 240061441 237972797 -1342754881 782424635 956105749
            -1115687441 -557891589 -1360330817</internalNodes>
          <leafValues>
            -3.6515378952026367e-01 2.4825972318649292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 -20737 -21921 1387329791 -1145902337 -19250950
            -8502569 -126817537 -77082373</internalNodes>
          <leafValues>
            -1.8133202195167542e-01 4.5872864127159119e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -562084225 -588480681 -1099243521 506624528
            1316756572 -84124547 -33784228 -365920720</internalNodes>
          <leafValues>
            -3.9777505397796631e-01 1.8508131802082062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 785362727 216853359 -402800844 -287899666
            1395881781 1156951983 -134349248 -185271564</internalNodes>
          <leafValues>
            -3.4530290961265564e-01 2.4639949202537537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -1062206256 1283745013 -34114723 -655764 1070420469
            365214205 -805365315 -7516835</internalNodes>
          <leafValues>
            -3.2642650604248047e-01 2.5048437714576721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 1474272223 1432203262 499659167 532543359 307625983
            340797832 1059537791 1944010239</internalNodes>
          <leafValues>
            -2.8207024931907654e-01 2.8570288419723511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -48295664 -646879950 -749237799 -1153479021
            -1097202291 -33608429 -1514198007 146252931</internalNodes>
          <leafValues>
            -3.7337026000022888e-01 2.1691022813320160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 -54539121 1325248383 -1444411622 -1078132833
            2097041119 1281153237 -135827344 1899100997</internalNodes>
          <leafValues>
            -3.1012156605720520e-01 2.4879796802997589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 215618933 536625151 -537774081 -1073979708
            1022653716 -1077149825 -1073987588 -1426440928</internalNodes>
          <leafValues>
            -3.5794767737388611e-01 2.0182034373283386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 -460354046 75902886 -1114232776 144879392
            1700742225 200101343 -20972316 -268435457</internalNodes>
          <leafValues>
            -3.3210799098014832e-01 2.3649631440639496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 -1120698607 -1816316560 -1115727883 -771893903
            -1498071255 -1342570824 698559600 -1935190671</internalNodes>
          <leafValues>
            -3.1769388914108276e-01 2.3492129147052765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 171629823 667944063 135529717 34762367 1819038997
            1002177831 1348229755 2135252863</internalNodes>
          <leafValues>
            -3.5822075605392456e-01 2.1465454995632172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -637551088 286731008 -121898852 540119849
            -716208703 -1779023243 -386809896 1901461404</internalNodes>
          <leafValues>
            -4.3143102526664734e-01 1.6342623531818390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 1860151087 1929903535 1385154026 1995326315
            -186651217 1908896727 -1578172729 1690632140</internalNodes>
          <leafValues>
            -3.0808129906654358e-01 2.3992852866649628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 -750652672 825569187 363565347 226880649 1425642663
            1027652669 -1527280645 234220511</internalNodes>
          <leafValues>
            -2.8312164545059204e-01 2.6677671074867249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 -319861241 1113296810 -274206881 -358425573
            2079722844 -400747690 -318934163 -10490913</internalNodes>
          <leafValues>
            -2.8361973166465759e-01 2.6147827506065369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 1152141516 -134536513 1728012219 -613438294
            289388027 -172525705 2052631547 523382314</internalNodes>
          <leafValues>
            -3.5195887088775635e-01 1.9971875846385956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 1915726114 799985062 -863564618 -1796286242
            1412398914 902102177 1130850167 -206571550</internalNodes>
          <leafValues>
            -3.5833287239074707e-01 2.0236967504024506e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 -455700956 82848733 132951356 -67846796 -33744443
            248862805 -1162704376 -1075833039</internalNodes>
          <leafValues>
            -3.7909838557243347e-01 1.7440141737461090e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 12 -->
    <_>
      <maxWeakCount>24</maxWeakCount>
      <stageThreshold>-1.2824541330337524e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 80 -45825 -536920833 1280073215 495738239 -88473416
            -130820 -570238469 -71639553</internalNodes>
          <leafValues>
            -1.6788482666015625e-01 4.4611564278602600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -572535553 397093339 -1062400257 1610558363
            214714620 1068935571 68145083 532673471</internalNodes>
          <leafValues>
            -3.1849989295005798e-01 2.7583411335945129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -1231 -1819561582 1911910833 1570722209 -1093
            -1685331270 -1076924144 -2002009685</internalNodes>
          <leafValues>
            -2.7908280491828918e-01 2.8472077846527100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 -1942309903 -1342795280 -4194443 -1073899024
            -1354893895 -1079265281 529358301 -1447062096</internalNodes>
          <leafValues>
            -2.6034539937973022e-01 2.9407960176467896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -486603761 538575875 2129538959 34218767 -573161380
            -70690275 -285287348 -2363473</internalNodes>
          <leafValues>
            -3.4062975645065308e-01 2.0401223003864288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -1349524722 -69233725 -1720626217 -536900587
            -2143975798 -12746304 118214239 1599029333</internalNodes>
          <leafValues>
            -3.2409128546714783e-01 2.2399894893169403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -269775230 1408819148 -390615384 -8392706 -1057528
            1464277268 -1276123648 2004090628</internalNodes>
          <leafValues>
            -3.6182680726051331e-01 1.8862281739711761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 521087406 894214626 828121640 -236406052 935394252
            1426326282 -507511876 -138091528</internalNodes>
          <leafValues>
            -4.3280023336410522e-01 1.7912270128726959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 196050803 -1364574018 2042330965 -841132080
            -1466964805 -1882464834 1636143569 -860888828</internalNodes>
          <leafValues>
            -2.9185295104980469e-01 2.3511406779289246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -21018037 1783262287 -1597196625 -1442780128
            -414100906 -277852304 -355078554 -46081177</internalNodes>
          <leafValues>
            -2.9949510097503662e-01 2.4424977600574493e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 49418002 -2003701765 -313130209 -2000720353
            1219644673 -285278209 -872858825 1123765061</internalNodes>
          <leafValues>
            -4.4975990056991577e-01 1.4456595480442047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -364085048 491458118 -675123209 -541193660
            -839658244 -262730335 -604312834 2115044436</internalNodes>
          <leafValues>
            -3.9896175265312195e-01 1.7343275249004364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -470817137 156157702 -1967203869 -772802881
            -246418489 1363658693 -218633237 -245891170</internalNodes>
          <leafValues>
            -2.1532715857028961e-01 3.3184850215911865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -352409586 -1190861826 -1642823092 -71631894
            -923852796 1998658431 -399708968 -11345840</internalNodes>
          <leafValues>
            -2.8774553537368774e-01 2.3346234858036041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 1146397583 1440677111 1789980602 -168959196
            1607858623 1003980783 -95098146 -520838912</internalNodes>
          <leafValues>
            -2.7916902303695679e-01 2.3335020244121552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 -50332877 -1350565899 -589480591 -849224360
            -2014845531 -1930707058 -1980770927 -857737763</internalNodes>
          <leafValues>
            -1.8601153790950775e-01 3.3500474691390991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -679517179 235021312 -2015978753 -308288545 -3083
            -1148969 572941047 -1531453593</internalNodes>
          <leafValues>
            -2.8746202588081360e-01 2.3165051639080048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -283094 -78995521 989667876 -388040262 1269563143
            376496915 -180422212 1906376566</internalNodes>
          <leafValues>
            -3.3096152544021606e-01 1.9776308536529541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -182451973 -202104337 -1497597953 -141604069
            -417856360 -236145225 -14023781 -1308484861</internalNodes>
          <leafValues>
            -2.5251045823097229e-01 2.6549828052520752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 1873775874 -1934907533 -1096029424 -930612685
            -2068250556 -1915946543 1105810433 -977930811</internalNodes>
          <leafValues>
            -4.1322487592697144e-01 1.5656088292598724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -559975688 -1098343184 56689852 -541071107
            -1096812098 -1650825224 -821928707 -570434053</internalNodes>
          <leafValues>
            -2.2519363462924957e-01 2.9129114747047424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 1760817168 2014969105 -1342718095 -115803287
            -1804093744 -249891400 -828918088 -1133191201</internalNodes>
          <leafValues>
            -2.5303143262863159e-01 2.6384234428405762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 -337401329 79624186 -157749454 -2107704234
            2136683024 1450477407 -277792234 -789447723</internalNodes>
          <leafValues>
            -3.5275053977966309e-01 1.8988111615180969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 1483955794 880441222 1177964078 -1207814558
            1556696189 -13904937 -805344549 -21761033</internalNodes>
          <leafValues>
            -2.9593563079833984e-01 2.2950462996959686e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 13 -->
    <_>
      <maxWeakCount>25</maxWeakCount>
      <stageThreshold>-1.1346004009246826e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 135 248384512 -2230281 -67167425 -278721 -1430323288
            -4097 -1364709878 -1427136853</internalNodes>
          <leafValues>
            -2.7531594038009644e-01 3.4290844202041626e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 1473642495 274004474 933182335 500809723 1997913085
            487862028 2077977039 1608383199</internalNodes>
          <leafValues>
            -2.5518363714218140e-01 3.2124108076095581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -671627180 1440067463 -55773956 -252462474
            -212729877 -1744769111 -298451490 805420943</internalNodes>
          <leafValues>
            -3.4691503643989563e-01 2.3676414787769318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -186646854 -72960256 -822609825 -856193 5046414
            733941519 1287603359 -129</internalNodes>
          <leafValues>
            -2.4629610776901245e-01 3.0966648459434509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -1334507507 -1115837163 -1198804579 1034753295
            -237926227 -69613103 -269694261 -2138504179</internalNodes>
          <leafValues>
            -3.6555841565132141e-01 1.9017384946346283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 0 -824089359 -278966017 -749744779 8831144
            -347413507 -1475415988 -855648819</internalNodes>
          <leafValues>
            -3.4803688526153564e-01 2.1789649128913879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 1112532642 1173963979 -811315745 99566887
            -777275981 -439360269 -376451157 133893287</internalNodes>
          <leafValues>
            -3.0945461988449097e-01 2.2969539463520050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 185535267 790098739 711963921 -268439240 218058052
            -294925 -1396768448 -2100139</internalNodes>
          <leafValues>
            -3.6581969261169434e-01 1.7462332546710968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -21844242 -6605322 -1616468484 -536912933
            -1499165960 -1126293580 925141758 -20448289</internalNodes>
          <leafValues>
            -2.5863876938819885e-01 2.6582530140876770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 522433969 772063152 -1143210539 -1383027464
            -1405567063 -1431049791 221093305 -1933786908</internalNodes>
          <leafValues>
            -2.9382315278053284e-01 2.4171116948127747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -202381694 -798150994 -5573602 -41028290
            -1178601783 -77728283 -135801400 -145231988</internalNodes>
          <leafValues>
            -2.2170369327068329e-01 3.1273341178894043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 -203439442 280484343 -191502652 1082521539
            1518288386 574050238 -360088850 -84153089</internalNodes>
          <leafValues>
            -3.2988098263740540e-01 2.0559535920619965e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -1473073466 1917855318 -364848516 1483753731
            522944080 -1504285156 -282021901 -79439061</internalNodes>
          <leafValues>
            -2.9433536529541016e-01 2.1896927058696747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -270062289 741719453 2088717183 -159405089
            -1063525273 -201780627 -990061324 -189792529</internalNodes>
          <leafValues>
            -2.8305205702781677e-01 2.3085375130176544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 781209199 -604801249 -137056771 -1644152576
            1425768019 -4985945 -33825329 -352630170</internalNodes>
          <leafValues>
            -2.5803419947624207e-01 2.3583941161632538e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 -684139841 891109289 -2146903425 497252031
            1814861009 1063463728 69532089 1061139391</internalNodes>
          <leafValues>
            -2.3609955608844757e-01 2.6694893836975098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 1560171645 -1625665705 -1891663905 -1109320513
            -127236 -67273237 -268804357 -5614422</internalNodes>
          <leafValues>
            -2.2031366825103760e-01 2.8743496537208557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -368723304 -1087131273 -2028144723 465693884
            1523430298 -71370269 -1182790141 144305137</internalNodes>
          <leafValues>
            -3.6453738808631897e-01 1.7253066599369049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 787998475 677575591 -739252480 -285290066 508918644
            1719481202 -179306992 -51386418</internalNodes>
          <leafValues>
            -3.0859819054603577e-01 2.0732647180557251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -221256090 -30629334 -1778521617 -141047802 70346658
            -453359515 1744520459 -268644849</internalNodes>
          <leafValues>
            -2.7200087904930115e-01 2.2423355281352997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 1622928902 583970724 1109312096 1904539840
            1969219012 1980786278 1948496000 1911025111</internalNodes>
          <leafValues>
            -3.3403554558753967e-01 1.9454947113990784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -295762925 915309558 -1095828421 1019540600
            -1141749996 -1192305118 -17631630 -903815374</internalNodes>
          <leafValues>
            -3.0503559112548828e-01 2.0471774041652679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 1865153393 185138952 -955431147 431881140 698022290
            142707862 1294169361 217054693</internalNodes>
          <leafValues>
            -3.3315172791481018e-01 1.9509385526180267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 1057818511 484285945 -170124612 1005093883
            -1156844547 1371617765 -69795876 -1257986355</internalNodes>
          <leafValues>
            -2.9253959655761719e-01 2.2863319516181946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 567255330 -707734926 -925572514 -624041174
            1433628799 21294608 156263627 -721438458</internalNodes>
          <leafValues>
            -2.8726491332054138e-01 2.1820212900638580e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 14 -->
    <_>
      <maxWeakCount>25</maxWeakCount>
      <stageThreshold>-1.2997064590454102e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 296 -1372705244 -53892 -276885633 -1880289792
            -620822785 -393217 -142745633 -268474549</internalNodes>
          <leafValues>
            -2.2954036295413971e-01 3.6702767014503479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -10514724 -1625446526 -12058789 1028355882
            -106955041 -6565701 -146018337 1599032783</internalNodes>
          <leafValues>
            -3.4712401032447815e-01 2.4896951019763947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -1430331393 -1752738851 226721247 1059010911
            145900799 -1429468513 615153631 988436415</internalNodes>
          <leafValues>
            -3.3930867910385132e-01 2.3344205319881439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -506747998 -1362439710 -745936942 -39853582
            1334757315 -124603168 2009421779 -672148493</internalNodes>
          <leafValues>
            -2.8237146139144897e-01 2.7164348959922791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 -4203299 1360986883 -3412641 956312066 -171979299
            -315445 -1843240 -80744689</internalNodes>
          <leafValues>
            -2.1301591396331787e-01 3.5703513026237488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 -689977121 -662996513 -1725966451 2068778907
            -251700994 419184760 -93683841 -99614885</internalNodes>
          <leafValues>
            -2.3296064138412476e-01 3.1665518879890442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 -285179488 -9441281 1043235368 -1342265362
            874839541 2133912549 -1032021509 -1392732225</internalNodes>
          <leafValues>
            -2.8806942701339722e-01 2.2282725572586060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 1475815183 2107337983 -224023574 -2176766
            2147067887 1876795342 1818099336 1707645312</internalNodes>
          <leafValues>
            -3.1313076615333557e-01 2.1244764328002930e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -1657544715 -1145500528 997257077 503141457
            763625151 -1430741832 153165617 266033296</internalNodes>
          <leafValues>
            -3.0358061194419861e-01 2.2090645134449005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 1147035391 -50398729 -8725505 1072834859 2090734480
            -115489 -570483718 -270631374</internalNodes>
          <leafValues>
            -1.8830235302448273e-01 3.3752456307411194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -1356597325 -1388052592 -847288592 -314052611
            -1927458391 -896273511 -1943219992 -855777356</internalNodes>
          <leafValues>
            -2.6349818706512451e-01 2.4316447973251343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 1683333818 -928527617 73759575 1290403503 1430371123
            -103067615 1875204903 1786229266</internalNodes>
          <leafValues>
            -3.6631527543067932e-01 1.7680935561656952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -723572486 1398781951 2102550384 -15679489
            1677216988 -883140642 -552403973 -619446289</internalNodes>
          <leafValues>
            -2.4558630585670471e-01 2.6674869656562805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 -909118669 -1568492624 -15803021 -1602693664
            1276055058 203659013 2128997939 -285229957</internalNodes>
          <leafValues>
            -3.1990760564804077e-01 1.9987310469150543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 -641211774 456884155 -371067230 828505907
            1660797068 1414657751 -654513950 -260707437</internalNodes>
          <leafValues>
            -2.5050690770149231e-01 2.5742626190185547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 -229906089 -739840258 535355359 -1513324470
            -706239233 -106463539 396649887 -2030041851</internalNodes>
          <leafValues>
            -2.5204655528068542e-01 2.6508477330207825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 -956904237 -900393 744684798 440408308 1474759700
            2144675413 -1203478660 -15336458</internalNodes>
          <leafValues>
            -2.3463597893714905e-01 2.7154859900474548e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 -53498110 -768948404 114700466 -262216722
            1751010824 1074124611 1456993248 1358295782</internalNodes>
          <leafValues>
            -3.6311113834381104e-01 1.7788498103618622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -2450246 -1080320589 1308138658 825785752 482925554
            487604154 -283631617 -72380437</internalNodes>
          <leafValues>
            -2.4650368094444275e-01 2.5755673646926880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 1058870580 903144469 -83886593 -1392513810
            -1611137039 -33792596 2145253024 -1402167248</internalNodes>
          <leafValues>
            -2.3422972857952118e-01 2.8370600938796997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 70522484 -1663270860 2006973951 737044894 734095092
            2113182189 -1113780932 -1398140368</internalNodes>
          <leafValues>
            -4.2064115405082703e-01 1.4178343117237091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 1107681440 1184465408 1697245882 -575681545
            -1209274896 -441716737 -274206977 -1497652999</internalNodes>
          <leafValues>
            -2.6777487993240356e-01 2.3421689867973328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -876378345 -2002059937 -402854058 2047008718
            -977546123 96466271 -724044704 -855902004</internalNodes>
          <leafValues>
            -2.6567915081977844e-01 2.4086490273475647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 -939802373 1936008783 249448665 -1680407978
            1336956126 721695808 1217691803 968323227</internalNodes>
          <leafValues>
            -2.6731696724891663e-01 2.3347604274749756e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 1312794114 5408 -1306041678 -1593904412 2071675925
            373612661 1106728032 -51052590</internalNodes>
          <leafValues>
            -4.5101743936538696e-01 1.3724696636199951e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 15 -->
    <_>
      <maxWeakCount>26</maxWeakCount>
      <stageThreshold>-1.3585999011993408e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 99 -16253125 -1862205680 924703251 353705495 18354879
            -1646443061 1061106495 521109375</internalNodes>
          <leafValues>
            -2.6204770803451538e-01 3.2944434881210327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 1589402879 2111243421 -1921360385 498991519
            -1430778630 -1095235424 -299958273 -1415968598</internalNodes>
          <leafValues>
            -2.9923591017723083e-01 2.6061478257179260e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -269500670 -1934972022 -212386444 -340983920
            -840985607 216660013 -838930280 -855967046</internalNodes>
          <leafValues>
            -3.1109735369682312e-01 2.4578146636486053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 -785411968 -793272784 -1244701525 -1863077704
            -252760056 -138438225 -325343096 -1934628726</internalNodes>
          <leafValues>
            -3.1990429759025574e-01 2.4755740165710449e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -69535757 858989363 -101122561 -1154744385
            -1426397852 787417871 -1394279747 -1049665</internalNodes>
          <leafValues>
            -2.4644587934017181e-01 3.1389617919921875e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 44994211 548056274 1050609429 -269234960 235348991
            -1461066343 133104023 -536881691</internalNodes>
          <leafValues>
            -3.0615699291229248e-01 2.1291562914848328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 -19927354 -998541361 -1031864744 548925694
            2058738946 1086813587 -117441590 -236978209</internalNodes>
          <leafValues>
            -2.8440350294113159e-01 2.4974717199802399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -403723614 -137498998 12815458 -201331990
            -143659953 -292815449 -1025137984 -146418144</internalNodes>
          <leafValues>
            -2.7793189883232117e-01 2.1837951242923737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 -245367841 -2134021 1724214226 -33737026 -546361345
            2104391438 -235029522 1894053750</internalNodes>
          <leafValues>
            -2.3921246826648712e-01 2.5940048694610596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -50344201 2021002463 -295113026 503381792
            1802897488 -1216649 -649569682 -29165030</internalNodes>
          <leafValues>
            -2.3499047756195068e-01 2.6225870847702026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -789934932 1559100927 -1917276468 -484037
            -573975107 1557186265 -1157693928 -13043150</internalNodes>
          <leafValues>
            -2.7699887752532959e-01 2.1751758456230164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -1356859599 -2071938592 -1711301131 -1108552207
            1067300539 -1648756997 -1988182799 -2007106383</internalNodes>
          <leafValues>
            -2.2797892987728119e-01 2.6686671376228333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 1414807752 -136118094 1570099167 1610550975
            1428132782 -1565038658 1393646523 59441770</internalNodes>
          <leafValues>
            -3.6224871873855591e-01 1.7005157470703125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 -1372390622 -1105023217 43974655 -1372390929
            1012170358 -1352684673 229665733 1794436783</internalNodes>
          <leafValues>
            -3.7763473391532898e-01 1.4173112809658051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 638615286 -1109868352 524464629 -1113590375
            964831210 -1371914704 153292152 -1346434008</internalNodes>
          <leafValues>
            -3.1874561309814453e-01 1.9032885134220123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -269486329 -1908425238 -1208756943 -323096206
            -1547964669 -1433756185 -1767970460 -924320141</internalNodes>
          <leafValues>
            -2.5788185000419617e-01 2.3276108503341675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 918434045 498645434 798903545 -1142289332 784082164
            1851118315 682499324 -340128680</internalNodes>
          <leafValues>
            -2.8957661986351013e-01 2.0316053926944733e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -905778490 67121822 -1743743400 -2012053637
            -1636832684 -917214628 -17762321 2135162719</internalNodes>
          <leafValues>
            -3.3608233928680420e-01 1.7717513442039490e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -1758265669 915073431 -283673347 -948315937 86215958
            -1624023241 90637669 -823733761</internalNodes>
          <leafValues>
            -2.1280290186405182e-01 2.7446863055229187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -8461782 -86087006 -687954246 -521941938 -614269955
            1611715303 -151198213 1958209278</internalNodes>
          <leafValues>
            -2.6345619559288025e-01 2.2300323843955994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -1832397616 -766332258 -412702245 -1292380803
            1220365911 -822484818 -282100849 1398793395</internalNodes>
          <leafValues>
            -2.9608255624771118e-01 2.0772157609462738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -872994057 1071450172 -1104786213 -317692670
            -67746216 -50513552 -88453541 -128910506</internalNodes>
          <leafValues>
            -2.5465941429138184e-01 2.4114270508289337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 81939939 183556950 -539144585 -353355856 165875573
            -1782603781 -338732685 -491295903</internalNodes>
          <leafValues>
            -3.2701194286346436e-01 1.8006059527397156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 1886692082 -1729102165 542420273 631107582
            -546201661 1476403972 -169532509 1997277933</internalNodes>
          <leafValues>
            -3.5394954681396484e-01 1.6798554360866547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -1700548176 -1715829716 -1343244964 -1155942204
            -53954163 -27257407 -1547772419 -2131951339</internalNodes>
          <leafValues>
            -3.2425084710121155e-01 1.8224255740642548e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -490033404 -1438717153 1991554832 -1507676246
            801593156 -1468572866 -17199788 -391776096</internalNodes>
          <leafValues>
            -3.5948479175567627e-01 1.6648940742015839e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 16 -->
    <_>
      <maxWeakCount>29</maxWeakCount>
      <stageThreshold>-1.1730608940124512e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 338 -793735168 -175047596 -35594563 -1145503875
            -99305999 -8398955 -71640065 -71630853</internalNodes>
          <leafValues>
            -2.0565655827522278e-01 3.6647084355354309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -1388802 -135286154 -1154293889 689875534
            -1412562742 -2424758 -81338657 -13958585</internalNodes>
          <leafValues>
            -2.5342568755149841e-01 2.9973617196083069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -424689729 1793992298 -69797944 -47701166 147718827
            217783198 1417368059 1174403067</internalNodes>
          <leafValues>
            -3.0622813105583191e-01 2.2849719226360321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -421534290 -481301273 -343938830 -202899458
            -756039285 1195863875 -218106116 -169345076</internalNodes>
          <leafValues>
            -2.2961020469665527e-01 2.8787249326705933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -8389857 -2043769330 -69534958 -2010610142
            -19399681 -860957441 -40118413 -59769989</internalNodes>
          <leafValues>
            -2.6856726408004761e-01 2.2150200605392456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -4194317 -1097160528 1129927121 -572583600
            -1480608773 -1388663112 1299799505 -840960547</internalNodes>
          <leafValues>
            -1.8076962232589722e-01 3.2131236791610718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 1407140879 -538213336 -41173601 -854589681
            -689245505 -92547849 1284158459 168487359</internalNodes>
          <leafValues>
            -3.0466887354850769e-01 1.9067247211933136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -337910785 -18153601 -805309444 1917893626
            -11014155 -1074659969 -67119620 -76515328</internalNodes>
          <leafValues>
            -1.9108071923255920e-01 2.9606026411056519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 -1374747297 -1672142509 -690225283 -61276329
            113970219 -1175502287 1247706719 -545947789</internalNodes>
          <leafValues>
            -2.3365408182144165e-01 2.5229984521865845e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -587211009 616612637 -996282177 1350760431 743900160
            -183233459 -1076131105 -546181281</internalNodes>
          <leafValues>
            -2.4930721521377563e-01 2.2612276673316956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -8147552 -1625113614 1286228632 -353481008
            822466289 1966144435 -285295617 1291708404</internalNodes>
          <leafValues>
            -2.7701693773269653e-01 2.1534711122512817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 490673157 1427765332 -1746674373 -1860839277
            290395277 -1685050565 -1197556801 -1465123113</internalNodes>
          <leafValues>
            -2.6409074664115906e-01 2.2850526869297028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 298128335 -187922961 861671868 -33787650
            -1141802097 516205188 -270663748 -255530164</internalNodes>
          <leafValues>
            -2.7780425548553467e-01 2.1246871352195740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 1375730695 627907893 -51644163 -268568093
            -503710475 -23415107 2095341716 -1406671321</internalNodes>
          <leafValues>
            -2.1832446753978729e-01 2.5456944108009338e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 1479937050 1527130690 779251298 -1753555086
            738741914 1273777055 1391749242 -269504542</internalNodes>
          <leafValues>
            -3.3689221739768982e-01 1.6092190146446228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 -940593661 706414255 -1899740490 -1493243222
            -129536651 1683451935 -731306 -185673886</internalNodes>
          <leafValues>
            -2.9129263758659363e-01 1.9923964142799377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 1214682914 -1107497954 -50963712 -36048662
            2122380642 -1060772926 494353798 1572299255</internalNodes>
          <leafValues>
            -3.1202444434165955e-01 1.9046534597873688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 -526218504 -655159201 -1651243249 -1083324983
            -1061447364 -1165127435 -1313734326 587291393</internalNodes>
          <leafValues>
            -3.1355553865432739e-01 1.8095606565475464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 -16841511 1409112829 -1225064449 -144016265
            -285320164 -3236505 -109781282 -16712598</internalNodes>
          <leafValues>
            -2.2392266988754272e-01 2.6122003793716431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 1811899910 1188020131 -427336262 681310146
            1283408900 1086641242 -201490620 -67766399</internalNodes>
          <leafValues>
            -3.1929084658622742e-01 1.8652729690074921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -1566333438 -1239270996 -1135107763 -1114249923
            -536288113 -707011874 -1302858034 -1326459420</internalNodes>
          <leafValues>
            -2.6035124063491821e-01 2.1769930422306061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 139396887 44502064 537054341 437190617 719719428
            -793069360 -663781634 -1368724662</internalNodes>
          <leafValues>
            -2.9000744223594666e-01 1.9265611469745636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -250095070 2097181951 1243884576 263172296
            1408750261 289431972 2143664050 754312418</internalNodes>
          <leafValues>
            -2.8242233395576477e-01 2.0532251894474030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 620238429 1536959391 -6758403 535174905 1047149052
            921712776 -1362093858 -5615942</internalNodes>
          <leafValues>
            -2.5363510847091675e-01 2.1782724559307098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -943787582 1390929134 2007850965 1575994853
            -1768757774 -404895814 -1244790789 -949809617</internalNodes>
          <leafValues>
            -2.1436288952827454e-01 2.7378448843955994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 -69011461 -6135840 -472170147 1668209188 225380825
            -1694527907 15597764 -958430977</internalNodes>
          <leafValues>
            -1.7761918902397156e-01 2.9578888416290283e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 2145317171 -1615352016 -337285123 796003570
            525665077 -1366597353 -286321259 -903181106</internalNodes>
          <leafValues>
            -2.3187226057052612e-01 2.3607331514358521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 -495277538 434272486 -501947458 526441212
            -1496864652 -1100739471 -792975140 -619624103</internalNodes>
          <leafValues>
            -2.5271594524383545e-01 2.1627274155616760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 -805569741 680173544 -709755055 -1378886831
            -1378621171 -1963028225 -1398473520 -2003306283</internalNodes>
          <leafValues>
            -2.5094878673553467e-01 2.2561351954936981e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 17 -->
    <_>
      <maxWeakCount>29</maxWeakCount>
      <stageThreshold>-1.3573215007781982e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 348 -34622032 -173542149 -656574992 -572523139
            -1051863563 -863055138 -570565121 -572522497</internalNodes>
          <leafValues>
            -1.2100619077682495e-01 4.5341226458549500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -77594885 1060339475 -2139947270 807665435
            399475712 1041203007 -251923474 1920204539</internalNodes>
          <leafValues>
            -2.7747187018394470e-01 2.7045109868049622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 899790847 -4383371 -1087668481 -16941 -2034717186
            -1078292832 -1346650113 -1079270742</internalNodes>
          <leafValues>
            -2.1022592484951019e-01 3.3468201756477356e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 0 -279969793 -1 -292628226 -268437778 267325424
            -880878352 216613332 -268443403</internalNodes>
          <leafValues>
            -2.3492383956909180e-01 2.7808070182800293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -656374532 -590854788 -1141031683 -539111939
            -286464771 -705056771 -1611816999 -14883</internalNodes>
          <leafValues>
            -1.9249799847602844e-01 3.0399987101554871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 258465713 462159759 15965472 2103961046 1280627108
            -268435525 2026765496 -1025</internalNodes>
          <leafValues>
            -2.4311806261539459e-01 2.4972844123840332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 -419434834 1657591678 -455923284 -5386498
            -1216358521 1371620740 2013263792 1442179056</internalNodes>
          <leafValues>
            -2.8065973520278931e-01 2.2235853970050812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -255016286 -723652609 1892807313 -35652917
            -568542589 1275961346 -142606437 1154327186</internalNodes>
          <leafValues>
            -3.2926952838897705e-01 1.6259366273880005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 3384620 904725092 -504505106 -10623284 1932031989
            -2330160 -1248468832 -1126046076</internalNodes>
          <leafValues>
            -2.8664493560791016e-01 2.2413903474807739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -1026571858 -1026883601 -488570970 -492639282
            1508886477 -1060260628 -1479752754 1962733263</internalNodes>
          <leafValues>
            -2.9589930176734924e-01 1.9247196614742279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -78686238 -2027290630 -378837808 -570440104
            1632253693 101381112 1498878421 -841095201</internalNodes>
          <leafValues>
            -2.3898813128471375e-01 2.4848675727844238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -1971972962 -8706569 2096520703 594690133
            -1434911233 -341858 -1163260049 -1440077729</internalNodes>
          <leafValues>
            -2.8525370359420776e-01 2.0041574537754059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 1339985527 -934921 -1409937733 -895471966
            1451110391 -1073836291 -268755217 -760410</internalNodes>
          <leafValues>
            -2.0745021104812622e-01 2.7934357523918152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -1360393537 1727751901 -889274753 2081439599
            1607743092 -67350714 -1091371394 -27240650</internalNodes>
          <leafValues>
            -2.3077887296676636e-01 2.4403619766235352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 -17272190 -730449666 983947743 -134882993 1883483442
            -72060809 1044905951 -211072966</internalNodes>
          <leafValues>
            -2.6235556602478027e-01 2.0745755732059479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 -210252097 1884165717 -50659376 860389370 -33585068
            2132105077 -553789572 -9176254</internalNodes>
          <leafValues>
            -1.9577032327651978e-01 2.8605857491493225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -12107230 1405347498 9728696 -774898706 1468220672
            1174850371 1180713096 1409800424</internalNodes>
          <leafValues>
            -3.3929014205932617e-01 1.6556024551391602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 -994181088 1291627471 1262103330 -354443110
            1962482852 1291513853 1151615436 1157370878</internalNodes>
          <leafValues>
            -4.2177367210388184e-01 1.3324783742427826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 -307502430 988475890 1831374754 -1645284694
            2130962323 221299939 -582233169 -875695884</internalNodes>
          <leafValues>
            -2.4994827806949615e-01 2.2937348484992981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 -1916848333 -1945176701 -1778585227 -2064614508
            -122685775 -1462060545 176022580 -862585616</internalNodes>
          <leafValues>
            -2.7523562312126160e-01 2.1038419008255005e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 1794562783 -1707697032 8965707 201493599 -1078044347
            2071358036 -228402354 -16253105</internalNodes>
          <leafValues>
            -2.4676196277141571e-01 2.2217004001140594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -570688129 -559096592 461864797 -1648504323
            -1381270595 -1162301576 748698989 -1140857537</internalNodes>
          <leafValues>
            -1.3901424407958984e-01 3.8346973061561584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 1356057541 815348525 -54210793 825603867 -185511716
            2030008165 -1397949527 -105647169</internalNodes>
          <leafValues>
            -1.8459501862525940e-01 2.9480937123298645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -1373456459 -1213441040 -1090789891 -1087429059
            -1397245955 -1074004547 -1883766851 -1079288824</internalNodes>
          <leafValues>
            -2.1159930527210236e-01 2.6970177888870239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 2001407789 335849869 -147476753 -1053743 895956974
            2104879189 76816574 -186254656</internalNodes>
          <leafValues>
            -2.4863779544830322e-01 2.2415082156658173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -1071127926 -104798275 1634638992 -201508730
            1308444431 1370014335 -43939345 735390534</internalNodes>
          <leafValues>
            -2.4622464179992676e-01 2.2192895412445068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 746016303 709037870 45760155 141491407 1256916534
            185498431 812100448 -602305968</internalNodes>
          <leafValues>
            -3.7083637714385986e-01 1.5087808668613434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 2084023842 2097190758 -39176271 -570569955
            -688182614 -1748393229 1173046543 1430650494</internalNodes>
          <leafValues>
            -2.4530048668384552e-01 2.2491128742694855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 1900052178 -1459537106 -167381666 1029895584
            -675654745 -1737122 844265207 1512783454</internalNodes>
          <leafValues>
            -3.1983017921447754e-01 1.8673284351825714e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 18 -->
    <_>
      <maxWeakCount>30</maxWeakCount>
      <stageThreshold>-1.1131941080093384e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 254 -26289153 -67174410 -335742017 -272455006
            1212186622 -20513038 172322783 1162040387</internalNodes>
          <leafValues>
            -2.4323463439941406e-01 3.2466232776641846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -528449376 -101669640 -553748993 -536903943
            1018034165 -17510413 -570626819 -10529</internalNodes>
          <leafValues>
            -2.5142908096313477e-01 2.8689405322074890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -1539 -1130741968 -34078723 1032337712 -1251478531
            -1665269762 -1075314726 -1145380949</internalNodes>
          <leafValues>
            -1.8148881196975708e-01 3.5420870780944824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 -83887105 817571843 -1039149548 1548950080
            -1465058162 -1157678437 -1463092262 -201326609</internalNodes>
          <leafValues>
            -1.6771338880062103e-01 3.5687464475631714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 -532737 -35715969 135855871 -1145344385 -16888678
            -83947472 -1440547846 -15532193</internalNodes>
          <leafValues>
            -1.8111394345760345e-01 3.3908957242965698e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 720900064 2130477023 -1412285101 955268081
            -2069885116 -55066689 -1073778857 2096463733</internalNodes>
          <leafValues>
            -3.9165833592414856e-01 1.3025353848934174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -1346721094 453313040 838687891 1466900303
            -1399343880 -1362120449 -1204875206 2078743195</internalNodes>
          <leafValues>
            -3.0911612510681152e-01 1.8588562309741974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -202906070 1938124526 -409308124 1894181886
            1886745604 73722021 -169346204 1624557028</internalNodes>
          <leafValues>
            -3.7369936704635620e-01 1.6779878735542297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 253329560 487885008 764610172 1031107061 353634728
            340804628 54078428 1065330931</internalNodes>
          <leafValues>
            -4.6387240290641785e-01 9.7853913903236389e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 1018691377 213157736 -1922048203 -1935119200
            1002285621 -1923389008 220951933 -2001869391</internalNodes>
          <leafValues>
            -2.8209856152534485e-01 1.9869700074195862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -145809672 -585615056 -1115156804 1607413650
            1024261612 944513264 -1966100738 -6315329</internalNodes>
          <leafValues>
            -2.5250333547592163e-01 2.1315294504165649e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -273750513 1726356523 -25760220 -1359572570
            -708967119 2113503015 1155493984 -1057490414</internalNodes>
          <leafValues>
            -2.9303619265556335e-01 2.0555299520492554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 323820494 491589631 963097087 -1677743793 1968422864
            122533774 -13255752 2009905796</internalNodes>
          <leafValues>
            -3.3369639515876770e-01 1.6422146558761597e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 -227028310 322043889 -97472590 993106459 -935679349
            1170424128 -355628373 -1186994445</internalNodes>
          <leafValues>
            -2.3621979355812073e-01 2.4498730897903442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 522927795 -1425531232 -1757151367 -349047764
            505005821 -1367184427 1026187772 -2002064200</internalNodes>
          <leafValues>
            -2.7412149310112000e-01 1.9911617040634155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 895166720 2111801021 1608646093 1966952754
            -270845440 -14704805 797543682 146244640</internalNodes>
          <leafValues>
            -3.7740421295166016e-01 1.6069526970386505e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 1323192543 -699121475 -560546497 4377727 -795736016
            -617006470 -94369186 -25800110</internalNodes>
          <leafValues>
            -2.7069774270057678e-01 1.9588492810726166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -818173702 520657616 646455540 -2083557932
            -75238914 420007072 1594772940 231600639</internalNodes>
          <leafValues>
            -3.1584987044334412e-01 1.7538470029830933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 -148176937 -22288910 -828264777 -858011334 549667459
            -104350212 83820556 -521682689</internalNodes>
          <leafValues>
            -1.8492446839809418e-01 2.9220038652420044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -253231012 -573137851 -1892901128 1566408309
            -1769517004 -666343243 -1438498978 -1574952149</internalNodes>
          <leafValues>
            -3.1360149383544922e-01 1.7211912572383881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 170284113 586555385 1058684927 947969752 -1950608368
            -385672127 -1672070998 -1168986245</internalNodes>
          <leafValues>
            -3.3217278122901917e-01 1.5771922469139099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 1432934647 967738510 1321343231 -1294596018
            1010881693 478544329 145528063 1050558707</internalNodes>
          <leafValues>
            -2.6398298144340515e-01 2.1170960366725922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 1165995551 424529746 -728651937 -169112117
            1305345535 2025713070 -338894882 1081454374</internalNodes>
          <leafValues>
            -2.2665287554264069e-01 2.3902100324630737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 -167798992 1502279678 -537643148 2040558008
            -319819863 -1915752500 1705108696 -858081046</internalNodes>
          <leafValues>
            -2.0653969049453735e-01 2.7062198519706726e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 800009831 1001521851 -124862633 533722757 935548439
            -1187270792 2020438516 -349479616</internalNodes>
          <leafValues>
            -2.8587275743484497e-01 1.8258976936340332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 -1004379104 -317547503 -1375022085 -1350509633
            -1535534960 -559793401 -1261510978 -1412440193</internalNodes>
          <leafValues>
            -2.5795167684555054e-01 2.0566099882125854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 465286027 242062640 1583158025 -1699742834
            824414919 851244643 -1124620860 -795411494</internalNodes>
          <leafValues>
            -2.4531027674674988e-01 2.1592345833778381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -2043693556 -725407700 793901503 -36185267 5371426
            653472838 1473727247 129745679</internalNodes>
          <leafValues>
            -3.0099743604660034e-01 1.7710824310779572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -1275032352 -23523116 1030926068 -570510472
            33719442 719784182 96905635 -1916299537</internalNodes>
          <leafValues>
            -2.9368206858634949e-01 1.8733473122119904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 1373348482 -2133926229 953967473 1290797039
            -354421821 777789632 1265367830 1148839750</internalNodes>
          <leafValues>
            -3.7210872769355774e-01 1.5113249421119690e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 19 -->
    <_>
      <maxWeakCount>32</maxWeakCount>
      <stageThreshold>-1.1860446929931641e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 165 1356843726 1624768255 -826079028 -286274834
            1507794655 -722342276 -3191601 -352325921</internalNodes>
          <leafValues>
            -1.7216572165489197e-01 3.7796711921691895e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -780169199 2100304165 -586083043 -1123467235
            -638110531 -4406601 -274183091 201852044</internalNodes>
          <leafValues>
            -3.2011264562606812e-01 2.1122068166732788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 -571204388 -100720840 -1619059363 -539550628
            -19218498 -193040 -88209091 -1086649846</internalNodes>
          <leafValues>
            -2.5261041522026062e-01 2.6258233189582825e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -1828478207 -1843284467 -485637257 -1828588787
            -988301809 -3170571 1124595215 -206576893</internalNodes>
          <leafValues>
            -2.2752490639686584e-01 2.6724869012832642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -25473825 877659895 -67700993 2077895802 -18998020
            -69575009 -640262 -21489648</internalNodes>
          <leafValues>
            -2.6945993304252625e-01 2.0498518645763397e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 1800381322 61586570 -598811408 -805833218
            1363795719 21154001 -790399642 -19401985</internalNodes>
          <leafValues>
            -2.7357041835784912e-01 2.2086700797080994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 -1601560401 -1678195249 -800754625 -819308539
            1645503999 -1361531665 -491535701 -552874238</internalNodes>
          <leafValues>
            -2.4950334429740906e-01 2.1326830983161926e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 -1130634113 775889725 -1098908817 -1382023297
            -252264234 -1460797259 -391364236 -1203775120</internalNodes>
          <leafValues>
            -2.2527810931205750e-01 2.4279835820198059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 792411409 1058027552 -110125307 2134056272
            605163321 -1347378309 1504534524 226299985</internalNodes>
          <leafValues>
            -4.0245848894119263e-01 1.2799273431301117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 1050083335 406261055 -1363608721 597939991
            -146861538 -1075839447 -122225990 -73208017</internalNodes>
          <leafValues>
            -2.2469925880432129e-01 2.3744599521160126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 1582192403 1062343974 1627149746 -704505584
            1569152382 -607155889 -671101020 -67379489</internalNodes>
          <leafValues>
            -2.4716284871101379e-01 2.0234791934490204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -911388934 285282595 -1026079813 96171241
            -1995666022 998839072 9210339 769654523</internalNodes>
          <leafValues>
            -2.7387142181396484e-01 1.9601228833198547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 -1232081117 -1601765464 1841782352 -1359108881
            206394688 214450860 -570607531 -866268431</internalNodes>
          <leafValues>
            -3.0001869797706604e-01 1.6920509934425354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -4458576 -1314131792 1398469949 -1792059607
            -1345405187 -1079051090 1452237728 -1919952197</internalNodes>
          <leafValues>
            -1.9607956707477570e-01 2.6292434334754944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 1506257807 1575786835 -1278408030 -1253124710
            -82575398 1430293160 1930209224 -796269912</internalNodes>
          <leafValues>
            -2.9750382900238037e-01 1.7626072466373444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -426011871 401504059 -655056592 -96541869
            1174138997 83593771 1356719392 -1057033481</internalNodes>
          <leafValues>
            -2.6239070296287537e-01 2.0239675045013428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 528217457 -1887267120 -21899275 230954172 182253557
            -1078346768 673994781 -1465425804</internalNodes>
          <leafValues>
            -2.4917839467525482e-01 2.0696680247783661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 1077257734 1897370406 -259859707 1059435291
            1506651014 -1718550481 1420667359 1969609218</internalNodes>
          <leafValues>
            -2.4424369633197784e-01 2.1042110025882721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 -134218838 2137809570 -218175868 -139728728
            2147479551 1513965270 -436767017 -19926812</internalNodes>
          <leafValues>
            -2.1578867733478546e-01 2.3687294125556946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 1061133429 -1680215183 951637661 -1082528295
            -1722602208 -281648288 -576384764 -1426137478</internalNodes>
          <leafValues>
            -2.3583492636680603e-01 2.2509087622165680e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -1035541888 1145865728 -431122728 1154338362
            -692060765 -187976868 -205526277 111929518</internalNodes>
          <leafValues>
            -3.4106892347335815e-01 1.7086119949817657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 763361143 740787839 -1648101507 -1076559121
            -256380937 758360290 -1207635964 68200468</internalNodes>
          <leafValues>
            -3.1536939740180969e-01 1.5365907549858093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -1898557315 -1344526497 1827929727 1610372479
            -2220468 -110762 -560275617 -1168483765</internalNodes>
          <leafValues>
            -2.1805766224861145e-01 2.4546204507350922e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -167774321 -749754393 -772349322 1946088623 -529788
            -570036402 -404621404 -202506274</internalNodes>
          <leafValues>
            -1.4736793935298920e-01 3.7225186824798584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 337917444 140836324 -1369830227 -1342456915
            -1175112267 2101116535 -1384838109 741831797</internalNodes>
          <leafValues>
            -3.9851671457290649e-01 1.3316881656646729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -10244980 1412480785 2134521425 1932578931
            1778322640 1063337502 1048517040 -142620803</internalNodes>
          <leafValues>
            -2.2908750176429749e-01 2.3318812251091003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 739784564 884511140 894928089 1065491218 122138060
            524623529 391056888 532291626</internalNodes>
          <leafValues>
            -3.5874554514884949e-01 1.4738923311233521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 -1557157214 -1407349557 276451840 542158770
            -767297572 1620822855 -1963265624 -1002119198</internalNodes>
          <leafValues>
            -3.2322171330451965e-01 1.5725640952587128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 1561639164 -577384833 -972029477 -26394741
            1433517817 -1145825634 2090400506 1064572985</internalNodes>
          <leafValues>
            -3.8865497708320618e-01 1.4794999361038208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 1785851519 234900079 -867150209 -1033437237
            -338602732 -9149625 -888193454 -33498413</internalNodes>
          <leafValues>
            -2.5603562593460083e-01 2.1439185738563538e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 1062021007 670948845 -237027440 889116157 2002805591
            1966188591 -1350453384 1885696686</internalNodes>
          <leafValues>
            -3.7720784544944763e-01 1.3390180468559265e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 -239339312 255035166 -873625424 958256640 -59805472
            1222090819 -746264190 269999815</internalNodes>
          <leafValues>
            -3.5460588335990906e-01 1.4317318797111511e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rect>
        0 0 2 2</rect></_>
    <_>
      <rect>
        0 0 2 4</rect></_>
    <_>
      <rect>
        0 0 3 4</rect></_>
    <_>
      <rect>
        0 0 4 4</rect></_>
    <_>
      <rect>
        0 0 5 7</rect></_>
    <_>
      <rect>
        0 0 6 3</rect></_>
    <_>
      <rect>
        0 0 6 4</rect></_>
    <_>
      <rect>
        0 0 6 6</rect></_>
    <_>
      <rect>
        0 0 8 1</rect></_>
    <_>
      <rect>
        0 1 8 5</rect></_>
    <_>
      <rect>
        0 3 6 2</rect></_>
    <_>
      <rect>
        0 3 6 3</rect></_>
    <_>
      <rect>
        0 4 6 4</rect></_>
    <_>
      <rect>
        0 6 3 2</rect></_>
    <_>
      <rect>
        0 8 3 1</rect></_>
    <_>
      <rect>
        0 9 2 2</rect></_>
    <_>
      <rect>
        0 10 2 2</rect></_>
    <_>
      <rect>
        0 14 3 3</rect></_>
    <_>
      <rect>
        0 15 2 2</rect></_>
    <_>
      <rect>
        0 17 3 2</rect></_>
    <_>
      <rect>
        1 0 4 4</rect></_>
    <_>
      <rect>
        1 1 2 3</rect></_>
    <_>
      <rect>
        1 6 2 2</rect></_>
    <_>
      <rect>
        1 6 4 3</rect></_>
    <_>
      <rect>
        1 7 2 1</rect></_>
    <_>
      <rect>
        1 8 2 1</rect></_>
    <_>
      <rect>
        1 8 2 3</rect></_>
    <_>
      <rect>
        1 12 2 1</rect></_>
    <_>
      <rect>
        1 16 2 2</rect></_>
    <_>
      <rect>
        2 0 2 3</rect></_>
    <_>
      <rect>
        2 0 5 3</rect></_>
    <_>
      <rect>
        2 1 4 2</rect></_>
    <_>
      <rect>
        2 3 5 2</rect></_>
    <_>
      <rect>
        2 5 1 1</rect></_>
    <_>
      <rect>
        2 6 2 1</rect></_>
    <_>
      <rect>
        2 6 2 2</rect></_>
    <_>
      <rect>
        2 9 1 1</rect></_>
    <_>
      <rect>
        2 9 2 1</rect></_>
    <_>
      <rect>
        2 10 1 1</rect></_>
    <_>
      <rect>
        2 10 2 1</rect></_>
    <_>
      <rect>
        2 15 1 2</rect></_>
    <_>
      <rect>
        3 0 1 1</rect></_>
    <_>
      <rect>
        3 0 3 3</rect></_>
    <_>
      <rect>
        3 0 6 1</rect></_>
    <_>
      <rect>
        3 2 4 2</rect></_>
    <_>
      <rect>
        3 4 1 2</rect></_>
    <_>
      <rect>
        3 5 1 1</rect></_>
    <_>
      <rect>
        3 5 3 3</rect></_>
    <_>
      <rect>
        3 6 1 1</rect></_>
    <_>
      <rect>
        3 6 2 2</rect></_>
    <_>
      <rect>
        3 6 6 1</rect></_>
    <_>
      <rect>
        3 7 2 1</rect></_>
    <_>
      <rect>
        3 7 2 2</rect></_>
    <_>
      <rect>
        3 8 1 1</rect></_>
    <_>
      <rect>
        3 8 6 1</rect></_>
    <_>
      <rect>
        3 9 1 1</rect></_>
    <_>
      <rect>
        3 9 3 1</rect></_>
    <_>
      <rect>
        3 10 1 1</rect></_>
    <_>
      <rect>
        3 10 2 1</rect></_>
    <_>
      <rect>
        3 11 1 1</rect></_>
    <_>
      <rect>
        3 12 1 1</rect></_>
    <_>
      <rect>
        3 13 3 2</rect></_>
    <_>
      <rect>
        3 18 2 2</rect></_>
    <_>
      <rect>
        4 0 2 2</rect></_>
    <_>
      <rect>
        4 0 4 2</rect></_>
    <_>
      <rect>
        4 0 5 6</rect></_>
    <_>
      <rect>
        4 2 2 2</rect></_>
    <_>
      <rect>
        4 5 3 1</rect></_>
    <_>
      <rect>
        4 6 1 1</rect></_>
    <_>
      <rect>
        4 6 2 3</rect></_>
    <_>
      <rect>
        4 7 1 1</rect></_>
    <_>
      <rect>
        4 7 2 2</rect></_>
    <_>
      <rect>
        4 8 1 1</rect></_>
    <_>
      <rect>
        4 8 5 3</rect></_>
    <_>
      <rect>
        4 8 5 4</rect></_>
    <_>
      <rect>
        4 9 1 1</rect></_>
    <_>
      <rect>
        4 9 1 3</rect></_>
    <_>
      <rect>
        4 9 3 5</rect></_>
    <_>
      <rect>
        4 9 5 1</rect></_>
    <_>
      <rect>
        4 9 6 1</rect></_>
    <_>
      <rect>
        4 10 1 1</rect></_>
    <_>
      <rect>
        4 10 5 1</rect></_>
    <_>
      <rect>
        4 12 1 2</rect></_>
    <_>
      <rect>
        4 12 3 3</rect></_>
    <_>
      <rect>
        4 13 3 3</rect></_>
    <_>
      <rect>
        4 14 2 2</rect></_>
    <_>
      <rect>
        4 17 3 1</rect></_>
    <_>
      <rect>
        4 21 2 1</rect></_>
    <_>
      <rect>
        5 0 5 1</rect></_>
    <_>
      <rect>
        5 0 5 4</rect></_>
    <_>
      <rect>
        5 1 5 5</rect></_>
    <_>
      <rect>
        5 1 5 6</rect></_>
    <_>
      <rect>
        5 4 1 1</rect></_>
    <_>
      <rect>
        5 5 5 1</rect></_>
    <_>
      <rect>
        5 5 5 2</rect></_>
    <_>
      <rect>
        5 6 1 1</rect></_>
    <_>
      <rect>
        5 6 5 1</rect></_>
    <_>
      <rect>
        5 7 1 1</rect></_>
    <_>
      <rect>
        5 7 1 2</rect></_>
    <_>
      <rect>
        5 7 3 4</rect></_>
    <_>
      <rect>
        5 8 1 1</rect></_>
    <_>
      <rect>
        5 8 2 4</rect></_>
    <_>
      <rect>
        5 8 5 4</rect></_>
    <_>
      <rect>
        5 9 1 1</rect></_>
    <_>
      <rect>
        5 9 5 1</rect></_>
    <_>
      <rect>
        5 9 5 3</rect></_>
    <_>
      <rect>
        5 10 1 1</rect></_>
    <_>
      <rect>
        5 10 5 1</rect></_>
    <_>
      <rect>
        5 11 1 1</rect></_>
    <_>
      <rect>
        5 13 2 1</rect></_>
    <_>
      <rect>
        5 17 1 1</rect></_>
    <_>
      <rect>
        5 17 1 2</rect></_>
    <_>
      <rect>
        5 20 1 1</rect></_>
    <_>
      <rect>
        6 0 3 1</rect></_>
    <_>
      <rect>
        6 0 4 1</rect></_>
    <_>
      <rect>
        6 0 6 2</rect></_>
    <_>
      <rect>
        6 0 6 5</rect></_>
    <_>
      <rect>
        6 1 1 2</rect></_>
    <_>
      <rect>
        6 3 1 2</rect></_>
    <_>
      <rect>
        6 4 1 1</rect></_>
    <_>
      <rect>
        6 5 1 1</rect></_>
    <_>
      <rect>
        6 5 6 3</rect></_>
    <_>
      <rect>
        6 6 1 1</rect></_>
    <_>
      <rect>
        6 7 1 1</rect></_>
    <_>
      <rect>
        6 7 1 2</rect></_>
    <_>
      <rect>
        6 7 4 1</rect></_>
    <_>
      <rect>
        6 7 6 1</rect></_>
    <_>
      <rect>
        6 8 1 1</rect></_>
    <_>
      <rect>
        6 8 2 1</rect></_>
    <_>
      <rect>
        6 8 2 2</rect></_>
    <_>
      <rect>
        6 8 2 3</rect></_>
    <_>
      <rect>
        6 9 1 1</rect></_>
    <_>
      <rect>
        6 9 2 1</rect></_>
    <_>
      <rect>
        6 10 1 1</rect></_>
    <_>
      <rect>
        6 10 4 3</rect></_>
    <_>
      <rect>
        6 11 1 1</rect></_>
    <_>
      <rect>
        6 18 1 1</rect></_>
    <_>
      <rect>
        6 18 1 2</rect></_>
    <_>
      <rect>
        6 19 1 1</rect></_>
    <_>
      <rect>
        6 21 2 1</rect></_>
    <_>
      <rect>
        7 0 1 4</rect></_>
    <_>
      <rect>
        7 0 5 3</rect></_>
    <_>
      <rect>
        7 4 1 1</rect></_>
    <_>
      <rect>
        7 4 1 2</rect></_>
    <_>
      <rect>
        7 5 1 1</rect></_>
    <_>
      <rect>
        7 6 1 1</rect></_>
    <_>
      <rect>
        7 6 2 1</rect></_>
    <_>
      <rect>
        7 6 2 3</rect></_>
    <_>
      <rect>
        7 6 2 5</rect></_>
    <_>
      <rect>
        7 7 1 1</rect></_>
    <_>
      <rect>
        7 7 1 2</rect></_>
    <_>
      <rect>
        7 8 1 1</rect></_>
    <_>
      <rect>
        7 8 1 2</rect></_>
    <_>
      <rect>
        7 8 2 2</rect></_>
    <_>
      <rect>
        7 9 1 1</rect></_>
    <_>
      <rect>
        7 9 2 3</rect></_>
    <_>
      <rect>
        7 18 1 1</rect></_>
    <_>
      <rect>
        7 20 2 1</rect></_>
    <_>
      <rect>
        8 0 5 1</rect></_>
    <_>
      <rect>
        8 0 5 3</rect></_>
    <_>
      <rect>
        8 3 1 1</rect></_>
    <_>
      <rect>
        8 3 1 3</rect></_>
    <_>
      <rect>
        8 4 1 1</rect></_>
    <_>
      <rect>
        8 5 1 1</rect></_>
    <_>
      <rect>
        8 5 5 1</rect></_>
    <_>
      <rect>
        8 6 1 2</rect></_>
    <_>
      <rect>
        8 8 1 1</rect></_>
    <_>
      <rect>
        8 8 4 1</rect></_>
    <_>
      <rect>
        8 8 4 2</rect></_>
    <_>
      <rect>
        8 9 1 1</rect></_>
    <_>
      <rect>
        8 9 1 2</rect></_>
    <_>
      <rect>
        8 11 1 1</rect></_>
    <_>
      <rect>
        8 12 1 2</rect></_>
    <_>
      <rect>
        8 13 3 3</rect></_>
    <_>
      <rect>
        8 14 1 1</rect></_>
    <_>
      <rect>
        8 15 1 1</rect></_>
    <_>
      <rect>
        8 21 1 1</rect></_>
    <_>
      <rect>
        8 21 2 1</rect></_>
    <_>
      <rect>
        9 0 2 2</rect></_>
    <_>
      <rect>
        9 0 5 3</rect></_>
    <_>
      <rect>
        9 1 2 2</rect></_>
    <_>
      <rect>
        9 2 1 1</rect></_>
    <_>
      <rect>
        9 3 1 1</rect></_>
    <_>
      <rect>
        9 3 2 2</rect></_>
    <_>
      <rect>
        9 4 2 1</rect></_>
    <_>
      <rect>
        9 4 4 1</rect></_>
    <_>
      <rect>
        9 5 2 3</rect></_>
    <_>
      <rect>
        9 9 1 1</rect></_>
    <_>
      <rect>
        9 10 1 1</rect></_>
    <_>
      <rect>
        9 15 1 1</rect></_>
    <_>
      <rect>
        9 15 2 2</rect></_>
    <_>
      <rect>
        9 16 1 1</rect></_>
    <_>
      <rect>
        9 16 2 2</rect></_>
    <_>
      <rect>
        9 18 1 1</rect></_>
    <_>
      <rect>
        9 18 1 2</rect></_>
    <_>
      <rect>
        9 20 1 1</rect></_>
    <_>
      <rect>
        9 21 1 1</rect></_>
    <_>
      <rect>
        10 0 4 3</rect></_>
    <_>
      <rect>
        10 4 4 2</rect></_>
    <_>
      <rect>
        10 6 1 1</rect></_>
    <_>
      <rect>
        10 7 1 1</rect></_>
    <_>
      <rect>
        10 8 1 1</rect></_>
    <_>
      <rect>
        10 11 1 1</rect></_>
    <_>
      <rect>
        10 12 1 1</rect></_>
    <_>
      <rect>
        10 14 1 1</rect></_>
    <_>
      <rect>
        10 18 1 2</rect></_>
    <_>
      <rect>
        10 19 1 1</rect></_>
    <_>
      <rect>
        10 20 1 1</rect></_>
    <_>
      <rect>
        10 21 1 1</rect></_>
    <_>
      <rect>
        11 0 1 3</rect></_>
    <_>
      <rect>
        11 0 4 4</rect></_>
    <_>
      <rect>
        11 2 3 2</rect></_>
    <_>
      <rect>
        11 5 4 3</rect></_>
    <_>
      <rect>
        11 6 1 1</rect></_>
    <_>
      <rect>
        11 7 1 1</rect></_>
    <_>
      <rect>
        11 7 2 4</rect></_>
    <_>
      <rect>
        11 8 2 2</rect></_>
    <_>
      <rect>
        11 9 1 1</rect></_>
    <_>
      <rect>
        11 9 2 4</rect></_>
    <_>
      <rect>
        11 12 1 1</rect></_>
    <_>
      <rect>
        11 18 1 1</rect></_>
    <_>
      <rect>
        11 18 3 2</rect></_>
    <_>
      <rect>
        11 20 1 1</rect></_>
    <_>
      <rect>
        11 21 1 1</rect></_>
    <_>
      <rect>
        11 21 2 1</rect></_>
    <_>
      <rect>
        12 2 1 1</rect></_>
    <_>
      <rect>
        12 3 1 1</rect></_>
    <_>
      <rect>
        12 6 1 1</rect></_>
    <_>
      <rect>
        12 7 2 4</rect></_>
    <_>
      <rect>
        12 8 1 1</rect></_>
    <_>
      <rect>
        12 8 2 1</rect></_>
    <_>
      <rect>
        12 8 2 3</rect></_>
    <_>
      <rect>
        12 8 2 4</rect></_>
    <_>
      <rect>
        12 9 2 1</rect></_>
    <_>
      <rect>
        12 9 2 5</rect></_>
    <_>
      <rect>
        12 10 1 1</rect></_>
    <_>
      <rect>
        12 12 1 1</rect></_>
    <_>
      <rect>
        12 13 1 1</rect></_>
    <_>
      <rect>
        12 14 1 1</rect></_>
    <_>
      <rect>
        12 16 1 1</rect></_>
    <_>
      <rect>
        12 18 1 1</rect></_>
    <_>
      <rect>
        12 20 1 1</rect></_>
    <_>
      <rect>
        12 21 1 1</rect></_>
    <_>
      <rect>
        12 21 2 1</rect></_>
    <_>
      <rect>
        13 3 1 1</rect></_>
    <_>
      <rect>
        13 4 1 1</rect></_>
    <_>
      <rect>
        13 5 1 1</rect></_>
    <_>
      <rect>
        13 6 3 3</rect></_>
    <_>
      <rect>
        13 7 1 4</rect></_>
    <_>
      <rect>
        13 7 3 2</rect></_>
    <_>
      <rect>
        13 8 1 1</rect></_>
    <_>
      <rect>
        13 8 2 2</rect></_>
    <_>
      <rect>
        13 9 1 1</rect></_>
    <_>
      <rect>
        13 10 1 1</rect></_>
    <_>
      <rect>
        13 10 2 1</rect></_>
    <_>
      <rect>
        13 11 1 1</rect></_>
    <_>
      <rect>
        13 15 1 1</rect></_>
    <_>
      <rect>
        13 16 1 1</rect></_>
    <_>
      <rect>
        13 20 1 1</rect></_>
    <_>
      <rect>
        14 0 3 4</rect></_>
    <_>
      <rect>
        14 1 2 1</rect></_>
    <_>
      <rect>
        14 3 1 3</rect></_>
    <_>
      <rect>
        14 4 1 1</rect></_>
    <_>
      <rect>
        14 4 3 2</rect></_>
    <_>
      <rect>
        14 5 1 1</rect></_>
    <_>
      <rect>
        14 5 1 2</rect></_>
    <_>
      <rect>
        14 6 2 1</rect></_>
    <_>
      <rect>
        14 7 1 1</rect></_>
    <_>
      <rect>
        14 7 1 2</rect></_>
    <_>
      <rect>
        14 7 2 5</rect></_>
    <_>
      <rect>
        14 8 1 1</rect></_>
    <_>
      <rect>
        14 8 1 2</rect></_>
    <_>
      <rect>
        14 9 1 1</rect></_>
    <_>
      <rect>
        14 9 1 2</rect></_>
    <_>
      <rect>
        14 9 2 1</rect></_>
    <_>
      <rect>
        14 13 1 1</rect></_>
    <_>
      <rect>
        14 14 2 2</rect></_>
    <_>
      <rect>
        14 18 1 2</rect></_>
    <_>
      <rect>
        14 21 2 1</rect></_>
    <_>
      <rect>
        15 0 3 4</rect></_>
    <_>
      <rect>
        15 0 3 5</rect></_>
    <_>
      <rect>
        15 1 1 2</rect></_>
    <_>
      <rect>
        15 2 2 2</rect></_>
    <_>
      <rect>
        15 3 2 1</rect></_>
    <_>
      <rect>
        15 4 1 1</rect></_>
    <_>
      <rect>
        15 5 1 1</rect></_>
    <_>
      <rect>
        15 6 1 1</rect></_>
    <_>
      <rect>
        15 7 1 1</rect></_>
    <_>
      <rect>
        15 7 1 2</rect></_>
    <_>
      <rect>
        15 7 2 2</rect></_>
    <_>
      <rect>
        15 7 3 2</rect></_>
    <_>
      <rect>
        15 8 1 1</rect></_>
    <_>
      <rect>
        15 9 1 1</rect></_>
    <_>
      <rect>
        15 9 1 4</rect></_>
    <_>
      <rect>
        15 9 1 5</rect></_>
    <_>
      <rect>
        15 10 2 1</rect></_>
    <_>
      <rect>
        15 11 1 1</rect></_>
    <_>
      <rect>
        15 13 2 2</rect></_>
    <_>
      <rect>
        15 15 3 2</rect></_>
    <_>
      <rect>
        15 16 2 2</rect></_>
    <_>
      <rect>
        15 17 1 1</rect></_>
    <_>
      <rect>
        15 17 3 2</rect></_>
    <_>
      <rect>
        15 18 1 1</rect></_>
    <_>
      <rect>
        15 18 3 2</rect></_>
    <_>
      <rect>
        15 19 1 1</rect></_>
    <_>
      <rect>
        15 21 3 1</rect></_>
    <_>
      <rect>
        16 4 1 1</rect></_>
    <_>
      <rect>
        16 5 1 1</rect></_>
    <_>
      <rect>
        16 5 2 2</rect></_>
    <_>
      <rect>
        16 6 1 1</rect></_>
    <_>
      <rect>
        16 6 2 2</rect></_>
    <_>
      <rect>
        16 7 1 1</rect></_>
    <_>
      <rect>
        16 7 1 2</rect></_>
    <_>
      <rect>
        16 7 2 1</rect></_>
    <_>
      <rect>
        16 8 1 1</rect></_>
    <_>
      <rect>
        16 9 1 1</rect></_>
    <_>
      <rect>
        16 10 1 1</rect></_>
    <_>
      <rect>
        16 10 2 1</rect></_>
    <_>
      <rect>
        16 17 1 1</rect></_>
    <_>
      <rect>
        16 17 1 2</rect></_>
    <_>
      <rect>
        16 19 1 1</rect></_>
    <_>
      <rect>
        17 1 2 3</rect></_>
    <_>
      <rect>
        17 6 2 1</rect></_>
    <_>
      <rect>
        17 6 2 2</rect></_>
    <_>
      <rect>
        17 7 1 1</rect></_>
    <_>
      <rect>
        17 7 1 2</rect></_>
    <_>
      <rect>
        17 8 1 1</rect></_>
    <_>
      <rect>
        17 9 1 1</rect></_>
    <_>
      <rect>
        17 9 2 2</rect></_>
    <_>
      <rect>
        17 10 1 1</rect></_>
    <_>
      <rect>
        17 10 2 2</rect></_>
    <_>
      <rect>
        17 11 1 1</rect></_>
    <_>
      <rect>
        17 12 1 2</rect></_>
    <_>
      <rect>
        17 13 1 1</rect></_>
    <_>
      <rect>
        18 0 2 1</rect></_>
    <_>
      <rect>
        18 0 2 2</rect></_>
    <_>
      <rect>
        18 4 2 2</rect></_>
    <_>
      <rect>
        18 5 1 1</rect></_>
    <_>
      <rect>
        18 6 1 1</rect></_>
    <_>
      <rect>
        18 6 1 2</rect></_>
    <_>
      <rect>
        18 8 1 1</rect></_>
    <_>
      <rect>
        18 9 1 1</rect></_>
    <_>
      <rect>
        18 10 1 1</rect></_>
    <_>
      <rect>
        18 11 1 3</rect></_>
    <_>
      <rect>
        18 12 1 1</rect></_>
    <_>
      <rect>
        18 17 2 2</rect></_>
    <_>
      <rect>
        19 4 1 1</rect></_>
    <_>
      <rect>
        19 5 1 1</rect></_>
    <_>
      <rect>
        19 9 1 1</rect></_>
    <_>
      <rect>
        19 11 1 1</rect></_>
    <_>
      <rect>
        19 12 1 2</rect></_>
    <_>
      <rect>
        19 15 1 2</rect></_>
    <_>
      <rect>
        20 10 1 1</rect></_></features></cascade>
</opencv_storage>
