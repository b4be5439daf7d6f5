<?xml version="1.0"?>
<!--
    20x20 profile face detector.
    Contributed by David Bradley from Princeton University.

////////////////////////////////////////////////////////////////////////////////////////

  IMPORTANT: READ BEFORE DOWNLOADING, COPYING, INSTALLING OR USING.

  By downloading, copying, installing or using the software you agree to this license.
  If you do not agree to this license, do not download, install,
  copy or use the software.


                        Intel License Agreement
                For Open Source Computer Vision Library

 Copyright (C) 2000, Intel Corporation, all rights reserved.
 Third party copyrights are property of their respective owners.

 Redistribution and use in source and binary forms, with or without modification,
 are permitted provided that the following conditions are met:

   * Redistribution's of source code must retain the above copyright notice,
     this list of conditions and the following disclaimer.

   * Redistribution's in binary form must reproduce the above copyright notice,
     this list of conditions and the following disclaimer in the documentation
     and/or other materials provided with the distribution.

   * The name of Intel Corporation may not be used to endorse or promote products
     derived from this software without specific prior written permission.

 This software is provided by the copyright holders and contributors "as is" and
 any express or implied warranties, including, but not limited to, the implied
 warranties of merchantability and fitness for a particular purpose are disclaimed.
 In no event shall the Intel Corporation or contributors be liable for any direct,
 indirect, incidental, special, exemplary, or consequential damages
 (including, but not limited to, procurement of substitute goods or services;
 loss of use, data, or profits; or business interruption) however caused
 and on any theory of liability, whether in contract, strict liability,
 or tort (including negligence or otherwise) arising in any way out of
 the use of this software, even if advised of the possibility of such damage.
-->
<opencv_storage>
<cascade type_id="opencv-cascade-classifier"><stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
    <maxWeakCount>195</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stageNum>26</stageNum>
  <stages>
    <_>
      <maxWeakCount>3</maxWeakCount>
      <stageThreshold>-1.1856809854507446e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 1.1384399840608239e-03</internalNodes>
          <leafValues>
            -8.3771979808807373e-01 7.3413830995559692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 -1.1342350393533707e-02</internalNodes>
          <leafValues>
            6.2702018022537231e-01 -7.2396302223205566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -1.1023089755326509e-03</internalNodes>
          <leafValues>
            3.7600189447402954e-01 -6.6088408231735229e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>12</maxWeakCount>
      <stageThreshold>-1.4913179874420166e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 3 -1.9553869962692261e-02</internalNodes>
          <leafValues>
            4.9245831370353699e-01 -6.3396167755126953e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 2.2794529795646667e-03</internalNodes>
          <leafValues>
            -6.4604967832565308e-01 3.5818460583686829e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 2.4270440917462111e-03</internalNodes>
          <leafValues>
            -4.7253230214118958e-01 2.8494310379028320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 1.9644061103463173e-03</internalNodes>
          <leafValues>
            1.6999539732933044e-01 -7.7868157625198364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 2.2895270958542824e-03</internalNodes>
          <leafValues>
            1.5551710128784180e-01 -6.6725099086761475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 -3.0143910553306341e-03</internalNodes>
          <leafValues>
            -6.8721300363540649e-01 1.4604569971561432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 -1.7399009317159653e-02</internalNodes>
          <leafValues>
            7.2524380683898926e-01 -1.6572900116443634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 9.0722442837432027e-04</internalNodes>
          <leafValues>
            -4.6388080716133118e-01 2.3604999482631683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 -1.5043979510664940e-03</internalNodes>
          <leafValues>
            -7.5959628820419312e-01 1.1436919867992401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 1.0804689675569534e-01</internalNodes>
          <leafValues>
            -1.2865519523620605e-01 7.9092341661453247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 -1.1923050042241812e-03</internalNodes>
          <leafValues>
            -6.2403547763824463e-01 1.4847490191459656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -2.0571390166878700e-02</internalNodes>
          <leafValues>
            4.0808489918708801e-01 -2.1287000179290771e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>27</maxWeakCount>
      <stageThreshold>-1.9596290588378906e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 15 -3.6899209022521973e-02</internalNodes>
          <leafValues>
            5.3308618068695068e-01 -4.0872651338577271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 2.4960909504443407e-03</internalNodes>
          <leafValues>
            -6.9489312171936035e-01 2.7125179767608643e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 2.4068039783742279e-04</internalNodes>
          <leafValues>
            -5.6208252906799316e-01 2.1930350363254547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -5.8021828532218933e-02</internalNodes>
          <leafValues>
            6.9060617685317993e-01 -1.5082140266895294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 1.1526979506015778e-03</internalNodes>
          <leafValues>
            1.3925389945507050e-01 -6.6311657428741455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 7.4388440698385239e-03</internalNodes>
          <leafValues>
            -3.3333170413970947e-01 3.1699380278587341e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 -1.4158539706841111e-03</internalNodes>
          <leafValues>
            -6.8007302284240723e-01 1.3243320584297180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 8.8562711607664824e-04</internalNodes>
          <leafValues>
            -3.8672161102294922e-01 1.9732959568500519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 2.5714060757309198e-03</internalNodes>
          <leafValues>
            1.2035659700632095e-01 -7.3177069425582886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 1.8255549948662519e-03</internalNodes>
          <leafValues>
            7.7979840338230133e-02 -7.7196091413497925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -1.1993020307272673e-03</internalNodes>
          <leafValues>
            1.6821229457855225e-01 -4.1479128599166870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 2.3179080337285995e-02</internalNodes>
          <leafValues>
            7.5337320566177368e-02 -7.1047067642211914e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 4.6539418399333954e-02</internalNodes>
          <leafValues>
            -1.0464839637279510e-01 6.6270697116851807e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -1.7157640540972352e-03</internalNodes>
          <leafValues>
            -4.9618211388587952e-01 1.6275240480899811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -1.2778829783201218e-02</internalNodes>
          <leafValues>
            4.6254539489746094e-01 -1.6027900576591492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 -1.5214820206165314e-01</internalNodes>
          <leafValues>
            -7.0592701435089111e-01 1.0022509843111038e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 3.1789899803698063e-03</internalNodes>
          <leafValues>
            1.2345749884843826e-01 -3.9093419909477234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -2.2882770281285048e-03</internalNodes>
          <leafValues>
            3.7081500887870789e-01 -1.6210420429706573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 -2.9806189704686403e-03</internalNodes>
          <leafValues>
            1.8087059259414673e-01 -3.3239859342575073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 -1.5072739915922284e-03</internalNodes>
          <leafValues>
            -4.9472311139106750e-01 9.8288856446743011e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 1.9225040450692177e-03</internalNodes>
          <leafValues>
            -1.7791110277175903e-01 3.0773329734802246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 1.9025449873879552e-03</internalNodes>
          <leafValues>
            8.4794998168945312e-02 -5.9020972251892090e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -3.5421559587121010e-03</internalNodes>
          <leafValues>
            3.1175771355628967e-01 -1.4392930269241333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 -2.9751660767942667e-03</internalNodes>
          <leafValues>
            -6.3649141788482666e-01 8.2639887928962708e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 1.0003290139138699e-02</internalNodes>
          <leafValues>
            -1.1699260026216507e-01 4.2387530207633972e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 -1.9193530315533280e-03</internalNodes>
          <leafValues>
            -4.7115838527679443e-01 1.1038240045309067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 2.5070620700716972e-02</internalNodes>
          <leafValues>
            4.8775929957628250e-02 -8.0351328849792480e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>28</maxWeakCount>
      <stageThreshold>-1.9849590063095093e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 42 1.4214799739420414e-02</internalNodes>
          <leafValues>
            -6.3577878475189209e-01 3.3461728692054749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -1.2525909580290318e-02</internalNodes>
          <leafValues>
            3.2766130566596985e-01 -4.1331529617309570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -2.2514370357384905e-05</internalNodes>
          <leafValues>
            2.3102630674839020e-01 -5.4282051324844360e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 1.8600060138851404e-03</internalNodes>
          <leafValues>
            1.7933349311351776e-01 -6.9131940603256226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 7.8344792127609253e-03</internalNodes>
          <leafValues>
            9.1071300208568573e-02 -7.8126847743988037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -4.2322301305830479e-03</internalNodes>
          <leafValues>
            2.0658409595489502e-01 -4.2906031012535095e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -7.5860600918531418e-04</internalNodes>
          <leafValues>
            2.0730710029602051e-01 -4.2070311307907104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -3.5626380704343319e-03</internalNodes>
          <leafValues>
            -6.3227087259292603e-01 1.3118620216846466e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 -4.9960161559283733e-03</internalNodes>
          <leafValues>
            -7.5112378597259521e-01 7.8203327953815460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 7.3098740540444851e-03</internalNodes>
          <leafValues>
            9.3428641557693481e-02 -6.6310107707977295e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 2.2772040392737836e-04</internalNodes>
          <leafValues>
            -3.4148821234703064e-01 2.0008200407028198e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 8.3124160300940275e-04</internalNodes>
          <leafValues>
            -2.5448161363601685e-01 2.5857710838317871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 -7.5492179021239281e-03</internalNodes>
          <leafValues>
            -6.6138988733291626e-01 8.3004422485828400e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -3.8039948791265488e-02</internalNodes>
          <leafValues>
            -8.2163572311401367e-01 5.9231590479612350e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 2.8484580107033253e-03</internalNodes>
          <leafValues>
            8.9729957282543182e-02 -5.8333742618560791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 4.8181698657572269e-03</internalNodes>
          <leafValues>
            9.3960560858249664e-02 -5.7619768381118774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -1.1190489865839481e-02</internalNodes>
          <leafValues>
            -6.2544298171997070e-01 7.3608897626399994e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -6.4537129364907742e-03</internalNodes>
          <leafValues>
            5.5123388767242432e-01 -1.0020790249109268e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 3.3225629013031721e-03</internalNodes>
          <leafValues>
            -1.0797890275716782e-01 5.3664940595626831e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 4.6705761924386024e-03</internalNodes>
          <leafValues>
            8.8321126997470856e-02 -6.7683601379394531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -1.1613310314714909e-02</internalNodes>
          <leafValues>
            -5.0711882114410400e-01 7.6556630432605743e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 -3.7515610456466675e-02</internalNodes>
          <leafValues>
            -7.2936272621154785e-01 5.9448610991239548e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 2.3086030036211014e-02</internalNodes>
          <leafValues>
            5.0718959420919418e-02 -7.8459781408309937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 -7.1651988946541678e-06</internalNodes>
          <leafValues>
            1.6686220467090607e-01 -2.5713220238685608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 7.1611627936363220e-04</internalNodes>
          <leafValues>
            1.0636030137538910e-01 -4.2793640494346619e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 4.1476460173726082e-03</internalNodes>
          <leafValues>
            -1.2069659680128098e-01 4.1993188858032227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -2.5815099943429232e-03</internalNodes>
          <leafValues>
            4.8718088865280151e-01 -1.0045810043811798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -1.7147070029750466e-03</internalNodes>
          <leafValues>
            -4.6096310019493103e-01 1.0375110059976578e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>28</maxWeakCount>
      <stageThreshold>-1.8260079622268677e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 70 -6.1202719807624817e-02</internalNodes>
          <leafValues>
            3.9079108834266663e-01 -3.9401251077651978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -1.4643670292571187e-03</internalNodes>
          <leafValues>
            -7.3697841167449951e-01 1.5660220384597778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 7.2080420795828104e-04</internalNodes>
          <leafValues>
            2.1675530076026917e-01 -5.8012658357620239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 6.4895692048594356e-04</internalNodes>
          <leafValues>
            -7.2308099269866943e-01 1.2785249948501587e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -1.7158190021291375e-03</internalNodes>
          <leafValues>
            -7.7100431919097900e-01 1.0210309922695160e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -2.2490581031888723e-03</internalNodes>
          <leafValues>
            -6.0623127222061157e-01 1.2427269667387009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 5.3841978311538696e-02</internalNodes>
          <leafValues>
            -1.7169749736785889e-01 5.3350567817687988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 -1.3288970291614532e-01</internalNodes>
          <leafValues>
            5.5924367904663086e-01 -1.8954899907112122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 9.0965389972552657e-04</internalNodes>
          <leafValues>
            -4.7166430950164795e-01 1.6924260556697845e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 6.0799147468060255e-04</internalNodes>
          <leafValues>
            1.1347220093011856e-01 -5.9846878051757812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 1.6072629392147064e-01</internalNodes>
          <leafValues>
            -1.0295519977807999e-01 6.6487199068069458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 -1.7097239615395665e-03</internalNodes>
          <leafValues>
            -4.7276279330253601e-01 1.3392050564289093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 1.1734620202332735e-03</internalNodes>
          <leafValues>
            -2.2795589268207550e-01 2.6135650277137756e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 -1.5138329472392797e-03</internalNodes>
          <leafValues>
            -5.5395001173019409e-01 1.1028339713811874e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -2.1774161141365767e-03</internalNodes>
          <leafValues>
            -6.2228900194168091e-01 7.8486673533916473e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -2.7727920096367598e-03</internalNodes>
          <leafValues>
            4.6141120791435242e-01 -1.3496559858322144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 9.3199027469381690e-04</internalNodes>
          <leafValues>
            1.0162770003080368e-01 -5.1631838083267212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 2.9746659565716982e-03</internalNodes>
          <leafValues>
            -1.2999209761619568e-01 4.2117300629615784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 -5.0399480387568474e-03</internalNodes>
          <leafValues>
            -6.3706171512603760e-01 7.7624127268791199e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 2.3414850234985352e-02</internalNodes>
          <leafValues>
            7.2182796895503998e-02 -5.9831130504608154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -1.0927390540018678e-03</internalNodes>
          <leafValues>
            -4.1664880514144897e-01 1.1829990148544312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 -1.6441360348835588e-03</internalNodes>
          <leafValues>
            1.8583069741725922e-01 -2.7551019191741943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -2.5736279785633087e-02</internalNodes>
          <leafValues>
            -7.5146478414535522e-01 6.3907749950885773e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -2.8924590442329645e-03</internalNodes>
          <leafValues>
            -5.6780880689620972e-01 7.3297739028930664e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 -5.2889231592416763e-03</internalNodes>
          <leafValues>
            -6.3738888502120972e-01 6.8686947226524353e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 3.2964269630610943e-03</internalNodes>
          <leafValues>
            -2.5062951445579529e-01 1.5989780426025391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 2.4914439767599106e-02</internalNodes>
          <leafValues>
            5.5260978639125824e-02 -7.6208770275115967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -1.5088500455021858e-02</internalNodes>
          <leafValues>
            3.7033379077911377e-01 -1.2003959715366364e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>53</maxWeakCount>
      <stageThreshold>-1.9446740150451660e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 98 -1.1857179924845695e-02</internalNodes>
          <leafValues>
            2.9421558976173401e-01 -5.1703310012817383e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 2.0991980563849211e-03</internalNodes>
          <leafValues>
            -6.1471748352050781e-01 2.0648500323295593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 -1.5772449842188507e-04</internalNodes>
          <leafValues>
            2.2870740294456482e-01 -5.5258047580718994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -2.0669099467340857e-04</internalNodes>
          <leafValues>
            1.2070009857416153e-01 -5.4926127195358276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 2.2675560321658850e-03</internalNodes>
          <leafValues>
            1.5354810655117035e-01 -4.6074301004409790e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 1.4469499699771404e-02</internalNodes>
          <leafValues>
            -1.8976309895515442e-01 4.2071411013603210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 -1.2127560330554843e-03</internalNodes>
          <leafValues>
            -4.5139861106872559e-01 9.9425867199897766e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 2.1505509503185749e-03</internalNodes>
          <leafValues>
            1.0200879722833633e-01 -6.2064242362976074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 -1.6638869419693947e-03</internalNodes>
          <leafValues>
            -7.0367491245269775e-01 7.7214680612087250e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 1.0530210565775633e-03</internalNodes>
          <leafValues>
            -3.2453960180282593e-01 1.7616109549999237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 1.1836409568786621e-02</internalNodes>
          <leafValues>
            -1.3507820665836334e-01 4.2641130089759827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 9.6512871095910668e-04</internalNodes>
          <leafValues>
            9.4502769410610199e-02 -4.8544931411743164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 7.5651629595085979e-04</internalNodes>
          <leafValues>
            -2.9959529638290405e-01 1.6867619752883911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 1.0839150287210941e-02</internalNodes>
          <leafValues>
            -1.1121030151844025e-01 4.6914410591125488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -5.1439419388771057e-02</internalNodes>
          <leafValues>
            4.1726920008659363e-01 -1.1776400357484818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 3.4927250817418098e-03</internalNodes>
          <leafValues>
            9.2512279748916626e-02 -5.2599352598190308e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -1.3926399871706963e-02</internalNodes>
          <leafValues>
            -6.6633498668670654e-01 5.2386458963155746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 4.5590959489345551e-03</internalNodes>
          <leafValues>
            -9.3383841216564178e-02 4.3774750828742981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -3.7318699061870575e-02</internalNodes>
          <leafValues>
            -5.9583687782287598e-01 7.2627849876880646e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 1.2496879789978266e-03</internalNodes>
          <leafValues>
            6.9537237286567688e-02 -4.8772460222244263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 -3.7307639140635729e-03</internalNodes>
          <leafValues>
            3.2699251174926758e-01 -1.1739090085029602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 2.1144179627299309e-03</internalNodes>
          <leafValues>
            9.2889092862606049e-02 -4.1788020730018616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -6.4239342464134097e-04</internalNodes>
          <leafValues>
            -2.9332190752029419e-01 1.3107809424400330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 -3.1379980500787497e-03</internalNodes>
          <leafValues>
            3.2445520162582397e-01 -1.1506850272417068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -3.9186969399452209e-02</internalNodes>
          <leafValues>
            -7.9360449314117432e-01 5.0053481012582779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 4.4646807946264744e-03</internalNodes>
          <leafValues>
            5.4776020348072052e-02 -5.6535738706588745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 8.6451368406414986e-04</internalNodes>
          <leafValues>
            -1.7471200227737427e-01 1.9758160412311554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 2.4237011093646288e-03</internalNodes>
          <leafValues>
            -9.5296189188957214e-02 4.0760260820388794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -2.5377490092068911e-03</internalNodes>
          <leafValues>
            -6.2454742193222046e-01 6.9920547306537628e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -7.3309220169903710e-06</internalNodes>
          <leafValues>
            1.2249249964952469e-01 -2.8157269954681396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 -1.8882560543715954e-03</internalNodes>
          <leafValues>
            -6.2670397758483887e-01 6.5820932388305664e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 6.0609861975535750e-04</internalNodes>
          <leafValues>
            -2.5481408834457397e-01 1.2902240455150604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 2.3213759995996952e-03</internalNodes>
          <leafValues>
            -9.7430117428302765e-02 3.2456091046333313e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -1.8534410046413541e-03</internalNodes>
          <leafValues>
            -4.4065341353416443e-01 8.2968853414058685e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 2.3999500554054976e-03</internalNodes>
          <leafValues>
            -1.2041269987821579e-01 2.8288060426712036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 -8.1356197595596313e-02</internalNodes>
          <leafValues>
            -7.3972231149673462e-01 4.6568300575017929e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 -2.9865680262446404e-03</internalNodes>
          <leafValues>
            1.6334620118141174e-01 -1.9834910333156586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 2.8128880076110363e-03</internalNodes>
          <leafValues>
            1.1837379634380341e-01 -2.9398199915885925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -1.0060790181159973e-01</internalNodes>
          <leafValues>
            -7.3717647790908813e-01 4.2510021477937698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 1.1854549666168168e-04</internalNodes>
          <leafValues>
            1.0471060127019882e-01 -2.9139861464500427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 2.2375308908522129e-03</internalNodes>
          <leafValues>
            -9.6042059361934662e-02 3.4045928716659546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -4.4986992143094540e-03</internalNodes>
          <leafValues>
            -5.8234661817550659e-01 5.6236840784549713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 -3.6484538577497005e-04</internalNodes>
          <leafValues>
            -2.7956131100654602e-01 1.0113990306854248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 -7.9940296709537506e-03</internalNodes>
          <leafValues>
            2.7775949239730835e-01 -1.1941230297088623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 -5.1547219045460224e-03</internalNodes>
          <leafValues>
            -6.0229510068893433e-01 4.8917140811681747e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 -8.1772619159892201e-04</internalNodes>
          <leafValues>
            1.7660500109195709e-01 -1.6407689452171326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 6.7434698343276978e-02</internalNodes>
          <leafValues>
            4.0761459618806839e-02 -7.1865761280059814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 -2.4103289470076561e-03</internalNodes>
          <leafValues>
            1.7671680450439453e-01 -1.6081850230693817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -3.5183799918740988e-03</internalNodes>
          <leafValues>
            -4.3078601360321045e-01 7.0671632885932922e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 -1.4561560419679154e-05</internalNodes>
          <leafValues>
            1.2714700400829315e-01 -2.3387859761714935e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -4.7951821237802505e-02</internalNodes>
          <leafValues>
            -7.9085767269134521e-01 3.6803081631660461e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 2.1735159680247307e-03</internalNodes>
          <leafValues>
            -1.3089279830455780e-01 2.5330349802970886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -3.4542270004749298e-03</internalNodes>
          <leafValues>
            5.1025247573852539e-01 -7.5337253510951996e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>54</maxWeakCount>
      <stageThreshold>-1.8389279842376709e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 151 4.5243161730468273e-03</internalNodes>
          <leafValues>
            -3.0485519766807556e-01 5.1908642053604126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 2.3372350260615349e-03</internalNodes>
          <leafValues>
            -4.2904540896415710e-01 2.9052159190177917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 -4.4243237935006618e-03</internalNodes>
          <leafValues>
            2.1068570017814636e-01 -4.5954981446266174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -1.2887439690530300e-02</internalNodes>
          <leafValues>
            1.9138230383396149e-01 -4.5879068970680237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -5.2370920457178727e-05</internalNodes>
          <leafValues>
            1.4141489565372467e-01 -5.0267368555068970e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -4.7738491557538509e-03</internalNodes>
          <leafValues>
            -4.8760831356048584e-01 1.2341009825468063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 9.6315861446782947e-04</internalNodes>
          <leafValues>
            1.3367399573326111e-01 -4.4793748855590820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 -8.9140303432941437e-02</internalNodes>
          <leafValues>
            5.0387668609619141e-01 -1.5923009812831879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 1.7201449954882264e-03</internalNodes>
          <leafValues>
            -2.0535360276699066e-01 2.4340680241584778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -2.6712119579315186e-03</internalNodes>
          <leafValues>
            -6.3319712877273560e-01 5.3035650402307510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 3.7353280931711197e-02</internalNodes>
          <leafValues>
            -1.1360249668359756e-01 4.6645331382751465e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -3.1510960310697556e-02</internalNodes>
          <leafValues>
            -6.8820482492446899e-01 6.9371856749057770e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 1.5293819829821587e-02</internalNodes>
          <leafValues>
            -1.0043840110301971e-01 4.6267789602279663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 5.4966909810900688e-03</internalNodes>
          <leafValues>
            -9.3514643609523773e-02 4.5127061009407043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 -4.6311439946293831e-03</internalNodes>
          <leafValues>
            -6.4314597845077515e-01 8.5003547370433807e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 8.0943357897922397e-04</internalNodes>
          <leafValues>
            7.9738967120647430e-02 -4.9320799112319946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 2.9745940119028091e-02</internalNodes>
          <leafValues>
            7.8420467674732208e-02 -5.0482439994812012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 9.7070122137665749e-04</internalNodes>
          <leafValues>
            5.8135438710451126e-02 -5.7035177946090698e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 2.4534659460186958e-03</internalNodes>
          <leafValues>
            -1.1259060353040695e-01 3.6852970719337463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 1.9709810148924589e-03</internalNodes>
          <leafValues>
            7.7185310423374176e-02 -5.2683860063552856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 4.8643019981682301e-03</internalNodes>
          <leafValues>
            -1.0479539632797241e-01 4.1474440693855286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 1.0143260005861521e-03</internalNodes>
          <leafValues>
            -1.4731560647487640e-01 2.8671079874038696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 -9.5099088503047824e-04</internalNodes>
          <leafValues>
            -3.8070049881935120e-01 8.8108353316783905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 -5.6730289943516254e-03</internalNodes>
          <leafValues>
            2.4818900227546692e-01 -1.3696339726448059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 1.6987899318337440e-02</internalNodes>
          <leafValues>
            -8.0896042287349701e-02 5.2781671285629272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -7.5278789736330509e-03</internalNodes>
          <leafValues>
            -4.6880009770393372e-01 8.9389666914939880e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 3.3948529511690140e-02</internalNodes>
          <leafValues>
            5.0594791769981384e-02 -6.7399561405181885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 8.3328841719776392e-04</internalNodes>
          <leafValues>
            -1.8931360542774200e-01 1.9607099890708923e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -5.9632491320371628e-04</internalNodes>
          <leafValues>
            -3.6229288578033447e-01 1.0544770210981369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 3.0905720777809620e-03</internalNodes>
          <leafValues>
            5.7209629565477371e-02 -5.5316972732543945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 3.5152619238942862e-03</internalNodes>
          <leafValues>
            -1.2211070209741592e-01 2.9369899630546570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 7.9333729809150100e-04</internalNodes>
          <leafValues>
            7.5977906584739685e-02 -4.4539821147918701e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -1.1189360171556473e-02</internalNodes>
          <leafValues>
            -5.0596517324447632e-01 5.7438369840383530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -1.1787790572270751e-03</internalNodes>
          <leafValues>
            3.0799698829650879e-01 -1.0762230306863785e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 5.4418851505033672e-05</internalNodes>
          <leafValues>
            -2.5997561216354370e-01 1.3138440251350403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 -7.2562302193546202e-06</internalNodes>
          <leafValues>
            1.5439839661121368e-01 -2.1094700694084167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -8.3436258137226105e-04</internalNodes>
          <leafValues>
            1.3689869642257690e-01 -2.4367660284042358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -3.3380609005689621e-02</internalNodes>
          <leafValues>
            -6.7477357387542725e-01 5.0986740738153458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 7.4093497823923826e-04</internalNodes>
          <leafValues>
            9.1248527169227600e-02 -3.5220760107040405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 -2.0966369193047285e-03</internalNodes>
          <leafValues>
            1.9110049307346344e-01 -1.6380029916763306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 -6.9339506328105927e-02</internalNodes>
          <leafValues>
            -8.7700867652893066e-01 3.5726629197597504e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -5.7089990004897118e-03</internalNodes>
          <leafValues>
            -6.8067228794097900e-01 3.5545960068702698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 6.8668760359287262e-03</internalNodes>
          <leafValues>
            -6.4886868000030518e-02 5.2265900373458862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 5.4602831369265914e-04</internalNodes>
          <leafValues>
            1.0924419760704041e-01 -3.0285251140594482e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 6.4349039457738400e-03</internalNodes>
          <leafValues>
            -1.6561950743198395e-01 1.9022129476070404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -1.0112419724464417e-02</internalNodes>
          <leafValues>
            7.4523001909255981e-01 -3.8347329944372177e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 -7.5152877252548933e-04</internalNodes>
          <leafValues>
            -2.8147280216217041e-01 1.1321689933538437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 2.8225290589034557e-03</internalNodes>
          <leafValues>
            -1.2364400178194046e-01 2.5608530640602112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 2.2058798931539059e-03</internalNodes>
          <leafValues>
            5.7334281504154205e-02 -5.6152081489562988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 2.8164181113243103e-01</internalNodes>
          <leafValues>
            4.2092379182577133e-02 -6.4923799037933350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 -4.2593148536980152e-03</internalNodes>
          <leafValues>
            -6.4854997396469116e-01 4.3502658605575562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 2.6586679741740227e-03</internalNodes>
          <leafValues>
            -9.3526139855384827e-02 3.4158730506896973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 2.0971989724785089e-03</internalNodes>
          <leafValues>
            -1.1068929731845856e-01 3.1760269403457642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -1.0267860488966107e-03</internalNodes>
          <leafValues>
            -3.7612101435661316e-01 9.8973110318183899e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>56</maxWeakCount>
      <stageThreshold>-1.8807189464569092e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 205 2.6354179717600346e-03</internalNodes>
          <leafValues>
            -5.2496808767318726e-01 2.7711030840873718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 2.6279650628566742e-03</internalNodes>
          <leafValues>
            -3.2195448875427246e-01 3.7013629078865051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 -5.8889109641313553e-03</internalNodes>
          <leafValues>
            2.3777529597282410e-01 -4.1800329089164734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 1.9291159696877003e-03</internalNodes>
          <leafValues>
            -4.7122061252593994e-01 1.3692170381546021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -1.5205480158329010e-02</internalNodes>
          <leafValues>
            -3.9618429541587830e-01 1.7402400076389313e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 2.3393579758703709e-03</internalNodes>
          <leafValues>
            -3.8508901000022888e-01 1.5659110248088837e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 4.2395621538162231e-02</internalNodes>
          <leafValues>
            1.0478709638118744e-01 -6.2164002656936646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -5.6959640234708786e-02</internalNodes>
          <leafValues>
            5.1225858926773071e-01 -1.2684780359268188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 -7.2845568865886889e-06</internalNodes>
          <leafValues>
            1.5136890113353729e-01 -3.1185621023178101e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 -7.9633750021457672e-02</internalNodes>
          <leafValues>
            -8.4324747323989868e-01 4.4978428632020950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 5.9168688021600246e-03</internalNodes>
          <leafValues>
            -1.0745979845523834e-01 4.7434100508689880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 -1.4736950397491455e-03</internalNodes>
          <leafValues>
            3.6067450046539307e-01 -1.4760640263557434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 -3.9630971848964691e-02</internalNodes>
          <leafValues>
            -6.5838980674743652e-01 7.4866786599159241e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 6.2401412287726998e-04</internalNodes>
          <leafValues>
            -2.6195651292800903e-01 1.5652139484882355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 -2.3399210476782173e-05</internalNodes>
          <leafValues>
            1.2157510221004486e-01 -3.0320811271667480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 3.0802030116319656e-02</internalNodes>
          <leafValues>
            4.4408731162548065e-02 -6.6609877347946167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 1.4787449617870152e-04</internalNodes>
          <leafValues>
            -2.4449509382247925e-01 1.4723050594329834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 4.8630568198859692e-03</internalNodes>
          <leafValues>
            -1.1267810314893723e-01 3.2596799731254578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 6.2191881239414215e-02</internalNodes>
          <leafValues>
            5.7439960539340973e-02 -6.4031070470809937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 1.4668420189991593e-03</internalNodes>
          <leafValues>
            9.5356643199920654e-02 -3.3727881312370300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -1.4742349776497576e-05</internalNodes>
          <leafValues>
            1.9759610295295715e-01 -1.7083899676799774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -3.2495670020580292e-02</internalNodes>
          <leafValues>
            -3.6848729848861694e-01 9.0363331139087677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 -1.5333830378949642e-03</internalNodes>
          <leafValues>
            3.2256379723548889e-01 -1.0416819900274277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -2.7998909354209900e-02</internalNodes>
          <leafValues>
            -4.9097910523414612e-01 8.2653783261775970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 4.9783890135586262e-03</internalNodes>
          <leafValues>
            7.3238030076026917e-02 -4.4057780504226685e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 6.8226028233766556e-03</internalNodes>
          <leafValues>
            7.6766029000282288e-02 -4.1460910439491272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 1.1497880332171917e-02</internalNodes>
          <leafValues>
            -9.1440111398696899e-02 4.0099748969078064e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -1.1003069579601288e-02</internalNodes>
          <leafValues>
            -5.7417541742324829e-01 7.2776727378368378e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 4.9345887964591384e-04</internalNodes>
          <leafValues>
            -1.3353590667247772e-01 2.4575209617614746e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 2.2130589932203293e-03</internalNodes>
          <leafValues>
            -1.0753840208053589e-01 3.1632119417190552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 5.1011620089411736e-03</internalNodes>
          <leafValues>
            7.8985318541526794e-02 -4.2948201298713684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -3.7305638194084167e-02</internalNodes>
          <leafValues>
            -6.7921191453933716e-01 4.5049939304590225e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -6.1271698214113712e-03</internalNodes>
          <leafValues>
            2.3062059283256531e-01 -1.4559289813041687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 7.6517700217664242e-03</internalNodes>
          <leafValues>
            -9.0355172753334045e-02 4.3072968721389771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 -1.1280870065093040e-02</internalNodes>
          <leafValues>
            -4.7850719094276428e-01 7.4674449861049652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -1.4724049833603203e-05</internalNodes>
          <leafValues>
            1.4459890127182007e-01 -2.2535640001296997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -1.9895960576832294e-03</internalNodes>
          <leafValues>
            -6.1527568101882935e-01 5.4905921220779419e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 1.6876959707587957e-03</internalNodes>
          <leafValues>
            -9.7619786858558655e-02 3.3004701137542725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 9.8390737548470497e-03</internalNodes>
          <leafValues>
            4.0972411632537842e-02 -7.5515109300613403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 1.3243829598650336e-03</internalNodes>
          <leafValues>
            -1.0046280175447464e-01 3.0665108561515808e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 3.1150300055742264e-03</internalNodes>
          <leafValues>
            8.9804470539093018e-02 -3.3524599671363831e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 7.3907422120100819e-06</internalNodes>
          <leafValues>
            -2.2410400211811066e-01 1.3288240134716034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 3.2559569925069809e-02</internalNodes>
          <leafValues>
            5.0113398581743240e-02 -5.4240328073501587e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -2.9865119140595198e-03</internalNodes>
          <leafValues>
            2.8385341167449951e-01 -1.1164219677448273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 1.6058710170909762e-03</internalNodes>
          <leafValues>
            -1.2024080008268356e-01 2.9032671451568604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 2.2018649615347385e-03</internalNodes>
          <leafValues>
            7.8110128641128540e-02 -4.3846049904823303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 -5.7107508182525635e-03</internalNodes>
          <leafValues>
            -3.2608801126480103e-01 9.2941299080848694e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 8.9503038907423615e-04</internalNodes>
          <leafValues>
            -1.3504159450531006e-01 2.2331899404525757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 7.7259249985218048e-02</internalNodes>
          <leafValues>
            7.3221340775489807e-02 -4.1714018583297729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 -1.0145610198378563e-02</internalNodes>
          <leafValues>
            -2.7330970764160156e-01 1.4099189639091492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -7.0878718361200299e-06</internalNodes>
          <leafValues>
            1.2602959573268890e-01 -2.3253719508647919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -8.0232005566358566e-03</internalNodes>
          <leafValues>
            -6.2682849168777466e-01 4.4199578464031219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 -1.5409339684993029e-03</internalNodes>
          <leafValues>
            3.2154878973960876e-01 -9.5819726586341858e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 -1.3815560378134251e-03</internalNodes>
          <leafValues>
            2.3909060657024384e-01 -1.0845059901475906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 -8.5559524595737457e-03</internalNodes>
          <leafValues>
            -6.2880992889404297e-01 4.6904459595680237e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 1.4967939932830632e-05</internalNodes>
          <leafValues>
            -1.7331050336360931e-01 1.6265609860420227e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>68</maxWeakCount>
      <stageThreshold>-1.7268099784851074e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 261 -9.2911375686526299e-03</internalNodes>
          <leafValues>
            2.6676508784294128e-01 -4.8681628704071045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -1.0201609693467617e-03</internalNodes>
          <leafValues>
            2.1469169855117798e-01 -4.2971470952033997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 1.8099240260198712e-03</internalNodes>
          <leafValues>
            -4.7085261344909668e-01 1.7293150722980499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -6.3195452094078064e-02</internalNodes>
          <leafValues>
            5.5868512392044067e-01 -1.1922080069780350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 1.5157799934968352e-03</internalNodes>
          <leafValues>
            -3.3087429404258728e-01 1.4256539940834045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 -3.1134260352700949e-03</internalNodes>
          <leafValues>
            3.1897360086441040e-01 -1.5563400089740753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 6.7187240347266197e-03</internalNodes>
          <leafValues>
            1.1308009922504425e-01 -4.6142110228538513e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -1.4929190001566894e-05</internalNodes>
          <leafValues>
            1.1303120106458664e-01 -3.8268089294433594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -1.9974811002612114e-03</internalNodes>
          <leafValues>
            -6.7833811044692993e-01 5.5562671273946762e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 4.4361899199429899e-05</internalNodes>
          <leafValues>
            -2.1478720009326935e-01 1.7524589598178864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 -9.4379335641860962e-03</internalNodes>
          <leafValues>
            -2.9008820652961731e-01 1.0494410246610641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 1.0263459989801049e-04</internalNodes>
          <leafValues>
            -3.6809450387954712e-01 1.1580110341310501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -4.3512079864740372e-02</internalNodes>
          <leafValues>
            -5.7967478036880493e-01 4.5160628855228424e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 2.3894330952316523e-03</internalNodes>
          <leafValues>
            -1.2443830072879791e-01 2.5726899504661560e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 3.6203579511493444e-03</internalNodes>
          <leafValues>
            4.8385269939899445e-02 -6.4456540346145630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 -4.2086638859473169e-04</internalNodes>
          <leafValues>
            -2.9963639378547668e-01 9.7508132457733154e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -3.6320161074399948e-02</internalNodes>
          <leafValues>
            3.2499030232429504e-01 -1.0373180359601974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 5.5678240023553371e-03</internalNodes>
          <leafValues>
            -1.2865519523620605e-01 2.7721390128135681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 1.4324679505079985e-03</internalNodes>
          <leafValues>
            6.3044667243957520e-02 -5.0411659479141235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 1.2268769787624478e-03</internalNodes>
          <leafValues>
            -1.7073589563369751e-01 1.7944329977035522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 4.0125530213117599e-03</internalNodes>
          <leafValues>
            7.2100132703781128e-02 -4.1321611404418945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 4.7377590090036392e-03</internalNodes>
          <leafValues>
            -9.0100876986980438e-02 3.4303799271583557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 4.3965759687125683e-03</internalNodes>
          <leafValues>
            5.4753091186285019e-02 -5.9175938367843628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 1.8952810205519199e-03</internalNodes>
          <leafValues>
            4.0120709687471390e-02 -6.4907258749008179e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -1.3425230281427503e-03</internalNodes>
          <leafValues>
            3.0321699380874634e-01 -1.1009240150451660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -4.6405740082263947e-02</internalNodes>
          <leafValues>
            -4.6026471257209778e-01 7.0307031273841858e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 2.5875549763441086e-02</internalNodes>
          <leafValues>
            3.8987319916486740e-02 -6.4847522974014282e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 1.0986380511894822e-03</internalNodes>
          <leafValues>
            -1.6458760201931000e-01 1.8133540451526642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -3.9583959733135998e-04</internalNodes>
          <leafValues>
            9.7805656492710114e-02 -2.7554351091384888e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 -4.5633990317583084e-02</internalNodes>
          <leafValues>
            -5.4276019334793091e-01 5.4855771362781525e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -4.7068470157682896e-03</internalNodes>
          <leafValues>
            4.0961420536041260e-01 -6.9687090814113617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 2.0004810357932001e-04</internalNodes>
          <leafValues>
            1.2908969819545746e-01 -2.1091359853744507e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 1.1126570170745254e-03</internalNodes>
          <leafValues>
            -2.2213070094585419e-01 1.2458589673042297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 -1.4747029636055231e-03</internalNodes>
          <leafValues>
            2.9185178875923157e-01 -9.0756237506866455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 4.3162931688129902e-03</internalNodes>
          <leafValues>
            6.1542909592390060e-02 -5.1068651676177979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 2.0302709890529513e-04</internalNodes>
          <leafValues>
            -1.5639910101890564e-01 1.6466440260410309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 3.4639390651136637e-04</internalNodes>
          <leafValues>
            1.0773540288209915e-01 -2.5532799959182739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 1.5631220303475857e-03</internalNodes>
          <leafValues>
            -9.5428019762039185e-02 2.5450360774993896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 5.5476918350905180e-04</internalNodes>
          <leafValues>
            7.9774253070354462e-02 -3.0791428685188293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 2.7690480928868055e-03</internalNodes>
          <leafValues>
            -9.1900892555713654e-02 3.0198639631271362e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 1.1085179867222905e-03</internalNodes>
          <leafValues>
            6.2624886631965637e-02 -4.1680490970611572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 3.4288389142602682e-03</internalNodes>
          <leafValues>
            -5.7473558932542801e-02 4.7293519973754883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 -2.0233790855854750e-03</internalNodes>
          <leafValues>
            -2.4128660559654236e-01 1.0806660354137421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 -9.1446418082341552e-04</internalNodes>
          <leafValues>
            1.7990960180759430e-01 -1.6031919419765472e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 3.8880690932273865e-02</internalNodes>
          <leafValues>
            3.9132621139287949e-02 -6.4085322618484497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 1.2836069799959660e-03</internalNodes>
          <leafValues>
            5.2912048995494843e-02 -4.3914559483528137e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 3.5828219261020422e-03</internalNodes>
          <leafValues>
            -9.7462162375450134e-02 3.0772930383682251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 2.3203529417514801e-03</internalNodes>
          <leafValues>
            -1.0929799824953079e-01 2.6735728979110718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 1.1978139809798449e-04</internalNodes>
          <leafValues>
            1.1623129993677139e-01 -2.3586340248584747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -2.8259279206395149e-03</internalNodes>
          <leafValues>
            -4.1935729980468750e-01 5.7008400559425354e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 2.4410230107605457e-03</internalNodes>
          <leafValues>
            4.2706880718469620e-02 -5.3362858295440674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 2.6899650692939758e-03</internalNodes>
          <leafValues>
            -1.1351829767227173e-01 2.4779020249843597e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -3.1081750057637691e-03</internalNodes>
          <leafValues>
            -2.9488921165466309e-01 8.2543209195137024e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 -6.6210748627781868e-03</internalNodes>
          <leafValues>
            2.2958689928054810e-01 -1.1443620175123215e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 4.6786409802734852e-03</internalNodes>
          <leafValues>
            -1.2875209748744965e-01 2.6777699589729309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 -1.2973829871043563e-03</internalNodes>
          <leafValues>
            -2.7280429005622864e-01 9.6471726894378662e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 2.9523740522563457e-03</internalNodes>
          <leafValues>
            -8.7040692567825317e-02 2.9207450151443481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -1.6173559706658125e-03</internalNodes>
          <leafValues>
            -4.0207850933074951e-01 6.5386466681957245e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -7.5417757034301758e-02</internalNodes>
          <leafValues>
            -8.9723330736160278e-01 2.4602690711617470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -2.5402200408279896e-03</internalNodes>
          <leafValues>
            1.5258650481700897e-01 -1.5025460720062256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 3.7864660844206810e-03</internalNodes>
          <leafValues>
            7.6477207243442535e-02 -3.3881941437721252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 -1.4005510136485100e-02</internalNodes>
          <leafValues>
            4.4426390528678894e-01 -5.9003930538892746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 5.5956508731469512e-04</internalNodes>
          <leafValues>
            7.4007123708724976e-02 -3.5604709386825562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 2.5946850655600429e-04</internalNodes>
          <leafValues>
            -2.8126189112663269e-01 8.7399207055568695e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 4.4409232214093208e-03</internalNodes>
          <leafValues>
            2.8623659163713455e-02 -7.7284187078475952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -2.3343560751527548e-03</internalNodes>
          <leafValues>
            3.5460600256919861e-01 -7.1207538247108459e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 9.7654951969161630e-04</internalNodes>
          <leafValues>
            -1.0138420015573502e-01 2.2545370459556580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -4.3227209243923426e-04</internalNodes>
          <leafValues>
            -2.1095879375934601e-01 1.2273149937391281e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>70</maxWeakCount>
      <stageThreshold>-1.6056820154190063e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 329 -1.2480209581553936e-02</internalNodes>
          <leafValues>
            2.6112109422683716e-01 -4.7001519799232483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 3.5450961440801620e-02</internalNodes>
          <leafValues>
            -2.0008459687232971e-01 4.7718611359596252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 2.0369330886751413e-03</internalNodes>
          <leafValues>
            -4.7703158855438232e-01 1.5132640302181244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -4.3946420191787183e-05</internalNodes>
          <leafValues>
            1.2288480252027512e-01 -5.1796287298202515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 -3.8480788934975863e-03</internalNodes>
          <leafValues>
            4.1113680601119995e-01 -1.4595329761505127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -2.8316550888121128e-03</internalNodes>
          <leafValues>
            2.8710970282554626e-01 -1.7629599571228027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 2.5026081129908562e-03</internalNodes>
          <leafValues>
            7.9668842256069183e-02 -5.7808011770248413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 3.0812958721071482e-04</internalNodes>
          <leafValues>
            8.2838706672191620e-02 -4.2540180683135986e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 6.1186961829662323e-04</internalNodes>
          <leafValues>
            1.3641810417175293e-01 -3.0591419339179993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -1.4354350241774227e-05</internalNodes>
          <leafValues>
            1.4197489619255066e-01 -2.5681999325752258e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 1.6148330178111792e-03</internalNodes>
          <leafValues>
            -2.6239329576492310e-01 1.3288390636444092e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 2.0318101160228252e-03</internalNodes>
          <leafValues>
            7.5749568641185760e-02 -4.3141460418701172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 9.5563679933547974e-03</internalNodes>
          <leafValues>
            -9.1424480080604553e-02 4.0004569292068481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -7.8439561184495687e-04</internalNodes>
          <leafValues>
            -3.6619931459426880e-01 9.1777816414833069e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 -3.9661130867898464e-03</internalNodes>
          <leafValues>
            2.3698210716247559e-01 -1.4281649887561798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 -2.3194469977170229e-03</internalNodes>
          <leafValues>
            -4.2245340347290039e-01 7.8684106469154358e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 -7.3490202426910400e-02</internalNodes>
          <leafValues>
            -6.2218552827835083e-01 4.0496870875358582e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -3.6803178954869509e-03</internalNodes>
          <leafValues>
            1.2612029910087585e-01 -2.0990429818630219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -4.1019290685653687e-02</internalNodes>
          <leafValues>
            -8.0316942930221558e-01 2.7993949130177498e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 -4.8213129048235714e-04</internalNodes>
          <leafValues>
            1.4825980365276337e-01 -1.7869630455970764e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -1.6598250716924667e-02</internalNodes>
          <leafValues>
            4.1442281007766724e-01 -6.4051687717437744e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -1.0631670011207461e-03</internalNodes>
          <leafValues>
            -3.3466520905494690e-01 8.2425996661186218e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 1.8658409826457500e-03</internalNodes>
          <leafValues>
            -1.3119789958000183e-01 2.3183380067348480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 -2.5827190838754177e-03</internalNodes>
          <leafValues>
            3.8415950536727905e-01 -8.4121666848659515e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 1.7159619601443410e-03</internalNodes>
          <leafValues>
            7.6971538364887238e-02 -4.1098991036415100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -3.9140181615948677e-03</internalNodes>
          <leafValues>
            -6.2508618831634521e-01 3.8418460637331009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 4.2724498780444264e-04</internalNodes>
          <leafValues>
            8.6016573011875153e-02 -2.6975229382514954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 3.3992920070886612e-03</internalNodes>
          <leafValues>
            -1.0176510363817215e-01 2.7030828595161438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -3.6457281559705734e-02</internalNodes>
          <leafValues>
            -4.9261981248855591e-01 5.5854249745607376e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 1.6230379696935415e-03</internalNodes>
          <leafValues>
            5.7567078620195389e-02 -4.2053499817848206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 4.6655549667775631e-03</internalNodes>
          <leafValues>
            -9.1158397495746613e-02 3.2095280289649963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 3.1331549398601055e-03</internalNodes>
          <leafValues>
            -9.6932657063007355e-02 3.4073451161384583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -1.6835830174386501e-03</internalNodes>
          <leafValues>
            -3.6766248941421509e-01 8.2226082682609558e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 2.7728650718927383e-02</internalNodes>
          <leafValues>
            4.0117498487234116e-02 -6.5198391675949097e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 9.5015309751033783e-02</internalNodes>
          <leafValues>
            2.3065119981765747e-02 -8.8881981372833252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 7.4755616486072540e-02</internalNodes>
          <leafValues>
            -6.3946872949600220e-02 4.7399708628654480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 1.6693340614438057e-02</internalNodes>
          <leafValues>
            4.6477258205413818e-02 -7.1152418851852417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 1.2088769581168890e-03</internalNodes>
          <leafValues>
            -1.1359269917011261e-01 2.2424149513244629e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -6.1751517932862043e-04</internalNodes>
          <leafValues>
            -3.1268230080604553e-01 8.5018932819366455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 8.5786692798137665e-03</internalNodes>
          <leafValues>
            -1.5559460222721100e-01 1.5640939772129059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 6.1184767400845885e-04</internalNodes>
          <leafValues>
            9.4403937458992004e-02 -2.6520138978958130e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 -3.4570440184324980e-03</internalNodes>
          <leafValues>
            1.5146060287952423e-01 -1.6220529377460480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 1.3953070156276226e-03</internalNodes>
          <leafValues>
            -9.9996216595172882e-02 2.4998310208320618e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 3.5910680890083313e-03</internalNodes>
          <leafValues>
            8.1011682748794556e-02 -3.0081549286842346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 5.4192831739783287e-03</internalNodes>
          <leafValues>
            6.7650042474269867e-02 -3.2355660200119019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -1.1379310162737966e-03</internalNodes>
          <leafValues>
            1.8887449800968170e-01 -1.2729729712009430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 9.1047259047627449e-03</internalNodes>
          <leafValues>
            1.0160540044307709e-01 -2.2280150651931763e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 6.5050171688199043e-03</internalNodes>
          <leafValues>
            -7.2986416518688202e-02 3.5770270228385925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 -1.4676549653813709e-05</internalNodes>
          <leafValues>
            1.4693109691143036e-01 -1.7403540015220642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 -9.4403158873319626e-03</internalNodes>
          <leafValues>
            -2.6536750793457031e-01 9.6619546413421631e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -4.2933300137519836e-03</internalNodes>
          <leafValues>
            2.5656831264495850e-01 -1.0550209879875183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 4.3133171275258064e-03</internalNodes>
          <leafValues>
            6.5936572849750519e-02 -4.5719939470291138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 5.8854468166828156e-02</internalNodes>
          <leafValues>
            6.7918263375759125e-02 -3.3078071475028992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -2.8407620266079903e-03</internalNodes>
          <leafValues>
            2.3953500390052795e-01 -9.2092156410217285e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 9.6359942108392715e-04</internalNodes>
          <leafValues>
            -1.0982380062341690e-01 2.6462998986244202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 -1.4724590073456056e-05</internalNodes>
          <leafValues>
            1.1111160367727280e-01 -2.2704580426216125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -8.0675468780100346e-04</internalNodes>
          <leafValues>
            -3.6335140466690063e-01 7.8122653067111969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 7.3296198388561606e-04</internalNodes>
          <leafValues>
            -1.5605129301548004e-01 1.5184900164604187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 6.3753738068044186e-03</internalNodes>
          <leafValues>
            -7.1957953274250031e-02 2.9723879694938660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 4.6390579082071781e-03</internalNodes>
          <leafValues>
            3.5969600081443787e-02 -6.1132347583770752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 -7.1079272311180830e-04</internalNodes>
          <leafValues>
            -2.8806841373443604e-01 6.9314628839492798e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 2.9162289574742317e-03</internalNodes>
          <leafValues>
            -7.5968459248542786e-02 3.2681688666343689e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -1.7853140830993652e-02</internalNodes>
          <leafValues>
            4.4206309318542480e-01 -4.8174031078815460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 8.3874985575675964e-03</internalNodes>
          <leafValues>
            4.8913899809122086e-02 -5.4415327310562134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 2.9458320568664931e-05</internalNodes>
          <leafValues>
            -2.1131239831447601e-01 1.0629370063543320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 -9.8192706704139709e-02</internalNodes>
          <leafValues>
            3.5318240523338318e-01 -6.9296866655349731e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 4.6140368795022368e-04</internalNodes>
          <leafValues>
            9.6270777285099030e-02 -2.5811928510665894e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -2.4016610404942185e-04</internalNodes>
          <leafValues>
            -2.2976429760456085e-01 9.9984891712665558e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 3.7882480770349503e-02</internalNodes>
          <leafValues>
            -1.0365439951419830e-01 2.3164770007133484e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 3.2621581340208650e-04</internalNodes>
          <leafValues>
            9.7933940589427948e-02 -2.3689700663089752e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>85</maxWeakCount>
      <stageThreshold>-1.5173089504241943e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 399 -3.6744121462106705e-02</internalNodes>
          <leafValues>
            3.4079340100288391e-01 -3.1779891252517700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 2.1955010015517473e-03</internalNodes>
          <leafValues>
            -2.8729590773582458e-01 2.5869798660278320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 8.3034839481115341e-03</internalNodes>
          <leafValues>
            -2.1800449490547180e-01 2.6759269833564758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 2.6289420202374458e-03</internalNodes>
          <leafValues>
            -3.6006081104278564e-01 1.4639839529991150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 1.9458869937807322e-03</internalNodes>
          <leafValues>
            1.3677720725536346e-01 -4.2058759927749634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -2.1704390645027161e-02</internalNodes>
          <leafValues>
            4.8903319239616394e-01 -9.8091572523117065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 4.2956420220434666e-03</internalNodes>
          <leafValues>
            -2.7825561165809631e-01 1.5712629258632660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 4.9894629046320915e-04</internalNodes>
          <leafValues>
            1.1003810167312622e-01 -3.3779421448707581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 2.4652799591422081e-02</internalNodes>
          <leafValues>
            4.5820660889148712e-02 -5.4710537195205688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 -2.3075740784406662e-02</internalNodes>
          <leafValues>
            -4.9801421165466309e-01 6.7044779658317566e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 1.1991280131042004e-02</internalNodes>
          <leafValues>
            -7.0877023041248322e-02 4.8294249176979065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 1.5430679544806480e-02</internalNodes>
          <leafValues>
            -6.5949738025665283e-02 4.5236849784851074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 -4.5555769465863705e-03</internalNodes>
          <leafValues>
            -4.4665691256523132e-01 6.7877657711505890e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 -4.4582979753613472e-03</internalNodes>
          <leafValues>
            3.3656919002532959e-01 -9.4792358577251434e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 1.3494009908754379e-04</internalNodes>
          <leafValues>
            -3.0288851261138916e-01 1.0293830186128616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 -4.2500188574194908e-03</internalNodes>
          <leafValues>
            4.2550128698348999e-01 -7.2956383228302002e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 -1.4293759595602751e-03</internalNodes>
          <leafValues>
            -3.0116760730743408e-01 9.0039253234863281e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 -6.3978550024330616e-03</internalNodes>
          <leafValues>
            4.1943550109863281e-01 -7.9320870339870453e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 2.6083870325237513e-03</internalNodes>
          <leafValues>
            8.3598926663398743e-02 -4.1897168755531311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 8.6870808154344559e-03</internalNodes>
          <leafValues>
            -6.3015699386596680e-02 5.2644741535186768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 -1.0380990570411086e-03</internalNodes>
          <leafValues>
            -3.6220151185989380e-01 8.0301038920879364e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 4.4070050120353699e-01</internalNodes>
          <leafValues>
            3.4913059324026108e-02 -7.2764492034912109e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 3.3689520787447691e-03</internalNodes>
          <leafValues>
            5.7332780212163925e-02 -4.8633271455764771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 1.7443710239604115e-03</internalNodes>
          <leafValues>
            -1.0994660109281540e-01 2.7023580670356750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 5.3788698278367519e-04</internalNodes>
          <leafValues>
            -2.7439421415328979e-01 1.0063380002975464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 1.0072899749502540e-03</internalNodes>
          <leafValues>
            1.0756769776344299e-01 -2.3221600055694580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -8.2518812268972397e-03</internalNodes>
          <leafValues>
            -6.5216302871704102e-01 3.5704229027032852e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 3.5490558948367834e-03</internalNodes>
          <leafValues>
            -8.4254868328571320e-02 3.1767430901527405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -1.1033359915018082e-02</internalNodes>
          <leafValues>
            4.1271620988845825e-01 -6.2587052583694458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 3.2278439030051231e-03</internalNodes>
          <leafValues>
            7.1266986429691315e-02 -4.1172251105308533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 1.7540389299392700e-01</internalNodes>
          <leafValues>
            3.4958980977535248e-02 -6.3775068521499634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 -4.8067080206237733e-04</internalNodes>
          <leafValues>
            -2.4503110349178314e-01 9.8930649459362030e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 -1.8284550169482827e-03</internalNodes>
          <leafValues>
            1.3486519455909729e-01 -1.9799900054931641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 1.7096720403060317e-03</internalNodes>
          <leafValues>
            -1.0525950044393539e-01 2.1005709469318390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 3.9468301110900939e-04</internalNodes>
          <leafValues>
            8.0952547490596771e-02 -2.7405399084091187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 2.3097719531506300e-03</internalNodes>
          <leafValues>
            1.2338220328092575e-01 -1.9958800077438354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 3.1529190018773079e-03</internalNodes>
          <leafValues>
            -1.0612549632787704e-01 2.2089600563049316e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 -1.9097010372206569e-03</internalNodes>
          <leafValues>
            -2.5094708800315857e-01 8.7022580206394196e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 -1.2370609911158681e-03</internalNodes>
          <leafValues>
            3.0760520696640015e-01 -7.5937293469905853e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 3.7081091431900859e-04</internalNodes>
          <leafValues>
            -1.6065080463886261e-01 1.3480199873447418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 3.4268848598003387e-02</internalNodes>
          <leafValues>
            3.5260949283838272e-02 -6.3547158241271973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 4.6664681285619736e-03</internalNodes>
          <leafValues>
            -5.2494861185550690e-02 4.3242320418357849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 1.0423569940030575e-02</internalNodes>
          <leafValues>
            5.1612429320812225e-02 -5.0745230913162231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 1.1215180158615112e-02</internalNodes>
          <leafValues>
            -3.8614250719547272e-02 5.7645928859710693e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 -7.3029109444178175e-06</internalNodes>
          <leafValues>
            1.2052319943904877e-01 -1.7274369299411774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 -4.9072802066802979e-03</internalNodes>
          <leafValues>
            -3.4818550944328308e-01 5.9116441756486893e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 1.9488829420879483e-03</internalNodes>
          <leafValues>
            -8.8861227035522461e-02 2.4020899832248688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 1.3313010276760906e-04</internalNodes>
          <leafValues>
            -1.4657719433307648e-01 1.9929920136928558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 -1.4298240421339869e-03</internalNodes>
          <leafValues>
            -3.9005228877067566e-01 5.9909418225288391e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 -6.4831459894776344e-03</internalNodes>
          <leafValues>
            1.8141369521617889e-01 -1.1655449867248535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 7.2958500823006034e-06</internalNodes>
          <leafValues>
            -1.8219240009784698e-01 1.1812780052423477e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 4.1690681246109307e-04</internalNodes>
          <leafValues>
            1.0591679811477661e-01 -2.0353710651397705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 5.1982058212161064e-03</internalNodes>
          <leafValues>
            -3.5962641239166260e-02 6.0264211893081665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 -4.0649957954883575e-03</internalNodes>
          <leafValues>
            2.0696419477462769e-01 -9.8599843680858612e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 -4.7734950203448534e-04</internalNodes>
          <leafValues>
            -2.4629549682140350e-01 9.3174271285533905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 5.2415160462260246e-03</internalNodes>
          <leafValues>
            3.6528520286083221e-02 -5.4934787750244141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 3.7873629480600357e-03</internalNodes>
          <leafValues>
            -5.7597089558839798e-02 3.8733980059623718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 -1.4434250260819681e-05</internalNodes>
          <leafValues>
            1.1292859911918640e-01 -1.7447079718112946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 4.2011599987745285e-02</internalNodes>
          <leafValues>
            -4.6556860208511353e-02 4.5454800128936768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 7.9663433134555817e-03</internalNodes>
          <leafValues>
            4.2258739471435547e-02 -5.3702521324157715e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 5.3092982852831483e-04</internalNodes>
          <leafValues>
            -9.7918719053268433e-02 2.1795919537544250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 5.2906107157468796e-04</internalNodes>
          <leafValues>
            7.7961057424545288e-02 -2.8867539763450623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 -1.9556249678134918e-01</internalNodes>
          <leafValues>
            -7.6475739479064941e-01 2.7276000007987022e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 -1.1559950187802315e-02</internalNodes>
          <leafValues>
            3.3526000380516052e-01 -6.3614986836910248e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 -1.4005659520626068e-01</internalNodes>
          <leafValues>
            -7.6232051849365234e-01 2.8024470433592796e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 4.4643289584200829e-05</internalNodes>
          <leafValues>
            -2.0320929586887360e-01 9.9391698837280273e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 3.9411801844835281e-03</internalNodes>
          <leafValues>
            4.9936279654502869e-02 -3.7584540247917175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 -4.5965691097080708e-03</internalNodes>
          <leafValues>
            3.3031210303306580e-01 -6.3809931278228760e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -6.9790292764082551e-04</internalNodes>
          <leafValues>
            1.6093710064888000e-01 -1.3192920386791229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 6.1886821640655398e-04</internalNodes>
          <leafValues>
            7.4621193110942841e-02 -3.3021458983421326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 -3.2755140215158463e-02</internalNodes>
          <leafValues>
            -4.0643560886383057e-01 4.9308661371469498e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 3.3697509206831455e-03</internalNodes>
          <leafValues>
            4.0627099573612213e-02 -4.9757328629493713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 3.7391821388155222e-04</internalNodes>
          <leafValues>
            -1.4931799471378326e-01 1.6517969965934753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 -4.0217190980911255e-03</internalNodes>
          <leafValues>
            2.9531970620155334e-01 -7.6642103493213654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -7.2943832492455840e-04</internalNodes>
          <leafValues>
            -2.7355810999870300e-01 7.9243987798690796e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 -5.7726111263036728e-03</internalNodes>
          <leafValues>
            3.4741240739822388e-01 -7.6087206602096558e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -2.1122458856552839e-03</internalNodes>
          <leafValues>
            1.7290510237216949e-01 -1.2444470077753067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 4.4956691563129425e-03</internalNodes>
          <leafValues>
            3.0218729749321938e-02 -7.4003338813781738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -1.1419389629736543e-03</internalNodes>
          <leafValues>
            -2.3494489490985870e-01 7.6911546289920807e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 2.7658098842948675e-03</internalNodes>
          <leafValues>
            -9.1666661202907562e-02 2.1009710431098938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 -7.2281848406419158e-04</internalNodes>
          <leafValues>
            -2.5587469339370728e-01 7.5378142297267914e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 1.8604539800435305e-03</internalNodes>
          <leafValues>
            -9.4511069357395172e-02 1.9726920127868652e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 -2.8568008565343916e-04</internalNodes>
          <leafValues>
            -2.1073310077190399e-01 9.7290039062500000e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 -3.8796100765466690e-02</internalNodes>
          <leafValues>
            -7.8724592924118042e-01 2.4410309270024300e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 -1.2119869701564312e-02</internalNodes>
          <leafValues>
            3.6466810107231140e-01 -5.7907499372959137e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>93</maxWeakCount>
      <stageThreshold>-1.6563049554824829e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 484 5.6008538231253624e-03</internalNodes>
          <leafValues>
            -3.8491588830947876e-01 3.3817461133003235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 -3.7205789703875780e-03</internalNodes>
          <leafValues>
            2.4614119529724121e-01 -3.0673781037330627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 -2.5333440862596035e-03</internalNodes>
          <leafValues>
            1.2531200051307678e-01 -4.2720189690589905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 -7.3425087612122297e-04</internalNodes>
          <leafValues>
            1.3314330577850342e-01 -3.5111570358276367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -1.4792960428167135e-04</internalNodes>
          <leafValues>
            1.2545309960842133e-01 -3.8591191172599792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 -4.8976339399814606e-02</internalNodes>
          <leafValues>
            3.6456748843193054e-01 -1.1494780331850052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 1.0917349718511105e-03</internalNodes>
          <leafValues>
            7.9005338251590729e-02 -4.1399830579757690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 5.4457997903227806e-03</internalNodes>
          <leafValues>
            -1.1921840161085129e-01 3.3085560798645020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 1.5979419695213437e-03</internalNodes>
          <leafValues>
            4.1181199252605438e-02 -5.5028229951858521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 -1.3023250503465533e-03</internalNodes>
          <leafValues>
            8.2839436829090118e-02 -3.5719320178031921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 4.8810569569468498e-04</internalNodes>
          <leafValues>
            -2.0928630232810974e-01 1.4972810447216034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 2.1033850498497486e-03</internalNodes>
          <leafValues>
            5.1839418709278107e-02 -6.1099958419799805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 1.1984360404312611e-02</internalNodes>
          <leafValues>
            4.1022349148988724e-02 -5.8985722064971924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 -1.1898590251803398e-02</internalNodes>
          <leafValues>
            4.5844998955726624e-01 -6.4714707434177399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 5.3713661618530750e-03</internalNodes>
          <leafValues>
            -6.1560470610857010e-02 4.1204369068145752e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 4.3421140871942043e-03</internalNodes>
          <leafValues>
            6.0501661151647568e-02 -4.8703390359878540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 6.6142519935965538e-03</internalNodes>
          <leafValues>
            4.6873189508914948e-02 -5.0346171855926514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 1.2339729582890868e-03</internalNodes>
          <leafValues>
            -8.1538438796997070e-02 3.0428299307823181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 -1.2975660152733326e-02</internalNodes>
          <leafValues>
            -4.7834330797195435e-01 4.8681490123271942e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 -1.7806360265240073e-03</internalNodes>
          <leafValues>
            3.7698730826377869e-01 -6.8126037716865540e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 7.8339744359254837e-03</internalNodes>
          <leafValues>
            5.4501280188560486e-02 -4.6738588809967041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 -6.0113701038062572e-03</internalNodes>
          <leafValues>
            5.4870051145553589e-01 -4.4434640556573868e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 -2.0694560371339321e-03</internalNodes>
          <leafValues>
            -3.7755548954010010e-01 6.4383402466773987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 4.7843591310083866e-03</internalNodes>
          <leafValues>
            4.6252150088548660e-02 -5.2633982896804810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 -6.2808818183839321e-03</internalNodes>
          <leafValues>
            3.9451861381530762e-01 -6.9051302969455719e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 1.6099009662866592e-03</internalNodes>
          <leafValues>
            -1.0316190123558044e-01 2.7321669459342957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 -8.2392559852451086e-04</internalNodes>
          <leafValues>
            -2.8039410710334778e-01 8.4601573646068573e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 -1.0123319923877716e-02</internalNodes>
          <leafValues>
            3.3635950088500977e-01 -6.1322949826717377e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 1.0525720193982124e-02</internalNodes>
          <leafValues>
            4.6165600419044495e-02 -5.1672130823135376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 -2.6774499565362930e-02</internalNodes>
          <leafValues>
            -5.0325971841812134e-01 3.9857819676399231e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 4.0248301811516285e-03</internalNodes>
          <leafValues>
            -6.1501380056142807e-02 3.6659809947013855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 -4.6271650353446603e-04</internalNodes>
          <leafValues>
            -2.6439830660820007e-01 8.1311263144016266e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 -5.1834900659741834e-05</internalNodes>
          <leafValues>
            1.1154399812221527e-01 -2.0269370079040527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 4.8874281346797943e-03</internalNodes>
          <leafValues>
            -6.9644987583160400e-02 3.3612030744552612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 1.2638230621814728e-01</internalNodes>
          <leafValues>
            3.6813639104366302e-02 -6.5849918127059937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 -8.0248164013028145e-03</internalNodes>
          <leafValues>
            4.6601921319961548e-01 -4.8885859549045563e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 -1.1518909595906734e-03</internalNodes>
          <leafValues>
            -4.0466758608818054e-01 5.8572851121425629e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 9.8190037533640862e-04</internalNodes>
          <leafValues>
            -1.3197229802608490e-01 1.7744350433349609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 -1.9447980448603630e-02</internalNodes>
          <leafValues>
            -6.8489527702331543e-01 3.3834591507911682e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 -7.2442039709130768e-06</internalNodes>
          <leafValues>
            1.1553110182285309e-01 -1.8726129829883575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 -1.7039060592651367e-02</internalNodes>
          <leafValues>
            -3.5105291008949280e-01 6.7737713456153870e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 1.1186580173671246e-02</internalNodes>
          <leafValues>
            -9.3420043587684631e-02 2.1077099442481995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 7.6585268834605813e-04</internalNodes>
          <leafValues>
            6.5965756773948669e-02 -3.2127881050109863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 1.4231950626708567e-04</internalNodes>
          <leafValues>
            -1.5460130572319031e-01 1.3757640123367310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -5.5553209967911243e-03</internalNodes>
          <leafValues>
            3.1319350004196167e-01 -6.4753532409667969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 1.2308239820413291e-04</internalNodes>
          <leafValues>
            9.7666621208190918e-02 -2.2251069545745850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 -1.6092039877548814e-03</internalNodes>
          <leafValues>
            -3.6215591430664062e-01 6.4452558755874634e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 -1.5626100357621908e-03</internalNodes>
          <leafValues>
            2.2588780522346497e-01 -9.5551103353500366e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 -5.0116342026740313e-04</internalNodes>
          <leafValues>
            -2.2289219498634338e-01 8.9174531400203705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 3.7322030402719975e-04</internalNodes>
          <leafValues>
            9.1969013214111328e-02 -2.1129919588565826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 -2.2882660850882530e-03</internalNodes>
          <leafValues>
            3.8989049196243286e-01 -5.3455859422683716e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -4.6884030103683472e-02</internalNodes>
          <leafValues>
            -6.2357091903686523e-01 3.2194521278142929e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 1.8901260336861014e-03</internalNodes>
          <leafValues>
            -7.2615146636962891e-02 2.7420088648796082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 1.5805330127477646e-02</internalNodes>
          <leafValues>
            2.8601830825209618e-02 -6.9608169794082642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 3.2644178718328476e-02</internalNodes>
          <leafValues>
            -4.0772251784801483e-02 5.0873398780822754e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 6.5482832724228501e-04</internalNodes>
          <leafValues>
            8.5724912583827972e-02 -2.7580630779266357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 -1.1142930015921593e-02</internalNodes>
          <leafValues>
            8.7326012551784515e-02 -2.0914819836616516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 -5.8072229148820043e-04</internalNodes>
          <leafValues>
            -2.9471421241760254e-01 6.6337890923023224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 -7.4414577102288604e-04</internalNodes>
          <leafValues>
            1.8017959594726562e-01 -1.0654629766941071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 7.6460661366581917e-03</internalNodes>
          <leafValues>
            -6.3608147203922272e-02 3.1582340598106384e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 3.2617211341857910e-02</internalNodes>
          <leafValues>
            3.2606441527605057e-02 -6.0541188716888428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 -3.4527231007814407e-02</internalNodes>
          <leafValues>
            -5.9770858287811279e-01 2.7888769283890724e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 3.2211719080805779e-03</internalNodes>
          <leafValues>
            -4.9183920025825500e-02 4.0305620431900024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 -4.1549839079380035e-04</internalNodes>
          <leafValues>
            1.3533140718936920e-01 -1.5845330059528351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 2.5140501093119383e-03</internalNodes>
          <leafValues>
            6.3218571245670319e-02 -3.0768528580665588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 -2.0818209648132324e-01</internalNodes>
          <leafValues>
            -7.5750261545181274e-01 2.2695960476994514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 -2.6067279279232025e-02</internalNodes>
          <leafValues>
            -7.4959957599639893e-01 1.9375480711460114e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 -5.8264029212296009e-04</internalNodes>
          <leafValues>
            9.4658233225345612e-02 -1.9919820129871368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 -3.2769259996712208e-03</internalNodes>
          <leafValues>
            1.6214330494403839e-01 -1.2322030216455460e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 1.3998829526826739e-03</internalNodes>
          <leafValues>
            -1.0849200189113617e-01 2.3151659965515137e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 -1.2055980041623116e-02</internalNodes>
          <leafValues>
            -2.4002850055694580e-01 9.3272961676120758e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 3.1805539038032293e-03</internalNodes>
          <leafValues>
            7.6264120638370514e-02 -2.5435069203376770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 -1.0693799704313278e-03</internalNodes>
          <leafValues>
            2.2258889675140381e-01 -9.0730242431163788e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 -2.9467688873410225e-03</internalNodes>
          <leafValues>
            -3.4242698550224304e-01 6.0581039637327194e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 8.8108901400119066e-04</internalNodes>
          <leafValues>
            -7.8326202929019928e-02 2.6911988854408264e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 2.8118939371779561e-04</internalNodes>
          <leafValues>
            9.8370827734470367e-02 -2.1947909891605377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 -1.8574869260191917e-02</internalNodes>
          <leafValues>
            2.6729720830917358e-01 -7.1240752935409546e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 -2.4810349568724632e-02</internalNodes>
          <leafValues>
            -6.8322032690048218e-01 2.9446309432387352e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 2.8904930222779512e-03</internalNodes>
          <leafValues>
            7.6161012053489685e-02 -2.4025200307369232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 3.5410430282354355e-03</internalNodes>
          <leafValues>
            -1.0742089897394180e-01 1.8509419262409210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 -8.4244477329775691e-04</internalNodes>
          <leafValues>
            1.8727229535579681e-01 -1.1407770216464996e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 -2.5338360574096441e-03</internalNodes>
          <leafValues>
            -3.5870191454887390e-01 5.1251661032438278e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 1.9654980860650539e-03</internalNodes>
          <leafValues>
            -1.4064720273017883e-01 1.3041019439697266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 3.1574100255966187e-01</internalNodes>
          <leafValues>
            2.9550969600677490e-02 -6.3157892227172852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -2.9846638790331781e-04</internalNodes>
          <leafValues>
            -2.2911080718040466e-01 7.8875422477722168e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 -1.1545480042695999e-01</internalNodes>
          <leafValues>
            -8.1895941495895386e-01 2.2261450067162514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 -3.5817299038171768e-02</internalNodes>
          <leafValues>
            -3.0612939596176147e-01 6.0644190758466721e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 1.7071690410375595e-02</internalNodes>
          <leafValues>
            -6.1134841293096542e-02 3.2152679562568665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 -2.1385080181062222e-03</internalNodes>
          <leafValues>
            -5.4798161983489990e-01 3.8667369633913040e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 6.5424457192420959e-02</internalNodes>
          <leafValues>
            1.7884260043501854e-02 -8.5628831386566162e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 -1.3419929891824722e-02</internalNodes>
          <leafValues>
            3.0995100736618042e-01 -6.7559666931629181e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 1.8939709290862083e-02</internalNodes>
          <leafValues>
            2.8729729354381561e-02 -7.5338190793991089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 -2.9120460152626038e-02</internalNodes>
          <leafValues>
            -7.3594617843627930e-01 2.0359549671411514e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>79</maxWeakCount>
      <stageThreshold>-1.5920439958572388e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 577 -1.3419030234217644e-02</internalNodes>
          <leafValues>
            3.0538010597229004e-01 -4.1782331466674805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 1.7404999816790223e-03</internalNodes>
          <leafValues>
            -2.7101579308509827e-01 3.5409560799598694e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 7.7174860052764416e-03</internalNodes>
          <leafValues>
            -3.1271371245384216e-01 2.1189980208873749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 -1.4514879694615956e-05</internalNodes>
          <leafValues>
            1.6157090663909912e-01 -3.3522731065750122e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 -1.4871519852022175e-05</internalNodes>
          <leafValues>
            1.4571620523929596e-01 -2.9369521141052246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 1.5004149463493377e-04</internalNodes>
          <leafValues>
            -4.0149879455566406e-01 1.0407949984073639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 1.8634879961609840e-03</internalNodes>
          <leafValues>
            4.9062840640544891e-02 -6.5208268165588379e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -2.9590800404548645e-03</internalNodes>
          <leafValues>
            2.8804430365562439e-01 -1.3293409347534180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 3.3067780896089971e-04</internalNodes>
          <leafValues>
            3.9615370333194733e-02 -4.1540861129760742e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 -1.6816710121929646e-03</internalNodes>
          <leafValues>
            1.3032579421997070e-01 -2.3237510025501251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 3.4896740689873695e-03</internalNodes>
          <leafValues>
            6.8852916359901428e-02 -4.7176009416580200e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 1.6204500570893288e-03</internalNodes>
          <leafValues>
            -1.0996960103511810e-01 3.4887188673019409e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 1.9125849939882755e-04</internalNodes>
          <leafValues>
            -2.0317320525646210e-01 1.4775620400905609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 2.2485259920358658e-02</internalNodes>
          <leafValues>
            5.1929730921983719e-02 -5.4815691709518433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 1.0035949759185314e-02</internalNodes>
          <leafValues>
            -1.0943319648504257e-01 2.6000571250915527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 4.0091630071401596e-02</internalNodes>
          <leafValues>
            3.8657050579786301e-02 -7.4724602699279785e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 1.5319019556045532e-02</internalNodes>
          <leafValues>
            2.8579369187355042e-02 -7.7717798948287964e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 9.0913427993655205e-04</internalNodes>
          <leafValues>
            -1.5049549937248230e-01 1.7363379895687103e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 -6.0226190835237503e-03</internalNodes>
          <leafValues>
            -4.7704491019248962e-01 5.8185670524835587e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 7.8066787682473660e-04</internalNodes>
          <leafValues>
            -1.6349339485168457e-01 1.6236920654773712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 -1.1492020450532436e-02</internalNodes>
          <leafValues>
            -5.6185477972030640e-01 4.6009611338376999e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 8.9691327884793282e-03</internalNodes>
          <leafValues>
            6.6570483148097992e-02 -3.3824840188026428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 7.2241941234096885e-04</internalNodes>
          <leafValues>
            -1.2882669270038605e-01 1.9002969563007355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 1.4879239643050823e-05</internalNodes>
          <leafValues>
            -2.1765929460525513e-01 1.3151009380817413e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 8.7159732356667519e-03</internalNodes>
          <leafValues>
            4.8188239336013794e-02 -5.2367717027664185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 -1.3809900265187025e-03</internalNodes>
          <leafValues>
            -3.1734630465507507e-01 6.7012362182140350e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 1.4004110358655453e-02</internalNodes>
          <leafValues>
            -7.2155177593231201e-02 3.4900391101837158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 -1.2883460149168968e-02</internalNodes>
          <leafValues>
            -5.9674298763275146e-01 3.9219990372657776e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 9.9220760166645050e-03</internalNodes>
          <leafValues>
            -7.3617048561573029e-02 3.5491651296615601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -1.0360360145568848e-02</internalNodes>
          <leafValues>
            -4.9655780196189880e-01 5.4516721516847610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 5.9103948296979070e-04</internalNodes>
          <leafValues>
            -9.1649092733860016e-02 2.3738409578800201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 1.4986419955675956e-05</internalNodes>
          <leafValues>
            -1.5624360740184784e-01 1.4216689765453339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 6.2526292167603970e-03</internalNodes>
          <leafValues>
            4.6570941805839539e-02 -4.3861261010169983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 9.0722978115081787e-02</internalNodes>
          <leafValues>
            2.3544119670987129e-02 -7.5557678937911987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 1.2880839640274644e-03</internalNodes>
          <leafValues>
            -1.0999819636344910e-01 1.9954189658164978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 -5.3202832350507379e-04</internalNodes>
          <leafValues>
            -2.3681020736694336e-01 9.4349831342697144e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 1.4669039519503713e-03</internalNodes>
          <leafValues>
            -6.0417938977479935e-02 3.5437929630279541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 2.5929270312190056e-02</internalNodes>
          <leafValues>
            3.0205380171537399e-02 -7.1175122261047363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 -7.2257839143276215e-02</internalNodes>
          <leafValues>
            -7.6830059289932251e-01 2.2078540176153183e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 -2.5999830104410648e-03</internalNodes>
          <leafValues>
            2.2878250479698181e-01 -9.2575646936893463e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 4.2036110162734985e-01</internalNodes>
          <leafValues>
            3.4129150211811066e-02 -6.3944667577743530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 -2.1722039673477411e-03</internalNodes>
          <leafValues>
            -2.0458799600601196e-01 9.6727348864078522e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -1.8573250621557236e-02</internalNodes>
          <leafValues>
            -7.2321742773056030e-01 2.6587400585412979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 2.1321140229701996e-03</internalNodes>
          <leafValues>
            -7.9263173043727875e-02 2.9004418849945068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 1.4585970347980037e-05</internalNodes>
          <leafValues>
            -1.5812200307846069e-01 1.2857919931411743e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 -2.5919941067695618e-01</internalNodes>
          <leafValues>
            -8.3206391334533691e-01 2.1327629685401917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 -1.2713880278170109e-02</internalNodes>
          <leafValues>
            -4.8670661449432373e-01 3.5282909870147705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 2.1182969212532043e-03</internalNodes>
          <leafValues>
            -4.8141859471797943e-02 4.3498820066452026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 4.9225408583879471e-03</internalNodes>
          <leafValues>
            5.9389010071754456e-02 -3.5719910264015198e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 7.1720690466463566e-03</internalNodes>
          <leafValues>
            -7.2721220552921295e-02 3.1716778874397278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 1.5319329686462879e-03</internalNodes>
          <leafValues>
            7.6105281710624695e-02 -2.9826408624649048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 -2.6141680777072906e-02</internalNodes>
          <leafValues>
            -4.8129829764366150e-01 4.1991200298070908e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -7.1861818469187710e-06</internalNodes>
          <leafValues>
            1.0385909676551819e-01 -2.5540891289710999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 -5.8513309340924025e-04</internalNodes>
          <leafValues>
            2.1552430093288422e-01 -1.0446780174970627e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 7.3564669582992792e-04</internalNodes>
          <leafValues>
            8.2850307226181030e-02 -2.3229689896106720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 -4.4216000242158771e-04</internalNodes>
          <leafValues>
            1.9849689304828644e-01 -1.1084359884262085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 6.6545000299811363e-03</internalNodes>
          <leafValues>
            2.9844839125871658e-02 -6.3819402456283569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 -1.4856060261081439e-05</internalNodes>
          <leafValues>
            1.0647810250520706e-01 -1.6304740309715271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 4.4933347962796688e-03</internalNodes>
          <leafValues>
            -5.8312181383371353e-02 3.2200211286544800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 3.8110970053821802e-03</internalNodes>
          <leafValues>
            7.1237437427043915e-02 -2.7149480581283569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 -3.8309019058942795e-02</internalNodes>
          <leafValues>
            -6.2387478351593018e-01 2.9790399596095085e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 -2.5534629821777344e-03</internalNodes>
          <leafValues>
            2.0947620272636414e-01 -9.3472570180892944e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 -2.9908109354437329e-05</internalNodes>
          <leafValues>
            1.4771899580955505e-01 -1.2858720123767853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 2.0549520850181580e-03</internalNodes>
          <leafValues>
            -9.3603983521461487e-02 2.1911169588565826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 3.3064800663851202e-04</internalNodes>
          <leafValues>
            -1.4430660009384155e-01 1.6905060410499573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 4.0969369001686573e-04</internalNodes>
          <leafValues>
            8.9844956994056702e-02 -2.1793210506439209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 -5.1680381875485182e-04</internalNodes>
          <leafValues>
            -2.7330860495567322e-01 7.2490707039833069e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 -1.2285299599170685e-02</internalNodes>
          <leafValues>
            -5.7899951934814453e-01 2.8828129172325134e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 1.4923219569027424e-03</internalNodes>
          <leafValues>
            -8.9748427271842957e-02 2.1315790712833405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 3.7809570785611868e-03</internalNodes>
          <leafValues>
            5.6869130581617355e-02 -3.2580479979515076e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 -1.3630799949169159e-01</internalNodes>
          <leafValues>
            -5.1958292722702026e-01 3.4014869481325150e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 2.1192250773310661e-02</internalNodes>
          <leafValues>
            -5.9815749526023865e-02 4.3134000897407532e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 -2.2501780185848475e-03</internalNodes>
          <leafValues>
            -3.2725110650062561e-01 6.9494038820266724e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 -1.3309439644217491e-02</internalNodes>
          <leafValues>
            5.5684721469879150e-01 -3.8055110722780228e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 -4.8674400895833969e-02</internalNodes>
          <leafValues>
            3.7503889203071594e-01 -4.8045299947261810e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 -1.4651560377387796e-05</internalNodes>
          <leafValues>
            9.3043543398380280e-02 -2.2984559834003448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 -7.7605661936104298e-03</internalNodes>
          <leafValues>
            3.8858211040496826e-01 -5.4669309407472610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 2.4429330602288246e-02</internalNodes>
          <leafValues>
            4.5898649841547012e-02 -5.1061111688613892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 -2.1317049686331302e-04</internalNodes>
          <leafValues>
            -2.0513610541820526e-01 1.0507310181856155e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>105</maxWeakCount>
      <stageThreshold>-1.6632529497146606e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 656 -5.7014292106032372e-03</internalNodes>
          <leafValues>
            2.7576211094856262e-01 -3.3123719692230225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 -4.4359369203448296e-03</internalNodes>
          <leafValues>
            1.5587480366230011e-01 -5.0288617610931396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 -5.0388257950544357e-03</internalNodes>
          <leafValues>
            1.6109010577201843e-01 -3.5196068882942200e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 8.0847437493503094e-04</internalNodes>
          <leafValues>
            -3.3315700292587280e-01 1.4446459710597992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 2.1605329588055611e-02</internalNodes>
          <leafValues>
            -8.6723573505878448e-02 5.9101939201354980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 -1.8266839906573296e-02</internalNodes>
          <leafValues>
            5.0261861085891724e-01 -8.4620863199234009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 -8.3384668687358499e-04</internalNodes>
          <leafValues>
            -3.0832511186599731e-01 1.1352760344743729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 -1.5336600132286549e-02</internalNodes>
          <leafValues>
            -6.8610608577728271e-01 3.3057838678359985e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 -5.0607877783477306e-03</internalNodes>
          <leafValues>
            3.4399279952049255e-01 -9.2118233442306519e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 -1.4741700397280511e-05</internalNodes>
          <leafValues>
            1.1778169870376587e-01 -2.5235179066658020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 -1.1485730065032840e-03</internalNodes>
          <leafValues>
            -2.9050019383430481e-01 8.3533048629760742e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 2.8824089094996452e-03</internalNodes>
          <leafValues>
            -9.0674236416816711e-02 3.1274148821830750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 -2.9224360361695290e-02</internalNodes>
          <leafValues>
            -6.9156378507614136e-01 3.3279780298471451e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 2.1423520520329475e-03</internalNodes>
          <leafValues>
            -1.0087729990482330e-01 2.4603089690208435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 -3.3471059054136276e-02</internalNodes>
          <leafValues>
            -5.0953942537307739e-01 5.5052071809768677e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 1.4763450053578708e-05</internalNodes>
          <leafValues>
            -1.7823149263858795e-01 1.2816399335861206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 1.6341559588909149e-02</internalNodes>
          <leafValues>
            -1.3254739344120026e-01 1.9663499295711517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 2.2475779987871647e-03</internalNodes>
          <leafValues>
            7.9048447310924530e-02 -2.9476320743560791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 4.6113221906125546e-03</internalNodes>
          <leafValues>
            -7.6338447630405426e-02 3.2394409179687500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 2.8979079797863960e-03</internalNodes>
          <leafValues>
            -1.0839050263166428e-01 2.6353389024734497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 1.3482819776982069e-03</internalNodes>
          <leafValues>
            7.9134561121463776e-02 -3.4839859604835510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 4.6576592139899731e-03</internalNodes>
          <leafValues>
            7.6356090605258942e-02 -3.1110540032386780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 -3.9915097877383232e-03</internalNodes>
          <leafValues>
            -3.4151628613471985e-01 8.2623466849327087e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 6.0268798843026161e-03</internalNodes>
          <leafValues>
            -9.6277832984924316e-02 2.6347661018371582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 -4.1388701647520065e-03</internalNodes>
          <leafValues>
            2.3571729660034180e-01 -9.4335287809371948e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 -1.0371750220656395e-02</internalNodes>
          <leafValues>
            -7.2972798347473145e-01 3.3645220100879669e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 1.0373629629611969e-01</internalNodes>
          <leafValues>
            3.1347069889307022e-02 -5.8245128393173218e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 -1.8832299974747002e-04</internalNodes>
          <leafValues>
            1.6663299500942230e-01 -1.3723160326480865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 -6.0749921249225736e-04</internalNodes>
          <leafValues>
            -2.7257540822029114e-01 8.1483371555805206e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 2.3499270901083946e-03</internalNodes>
          <leafValues>
            -1.0285440087318420e-01 2.1854889392852783e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 -3.1354159582406282e-03</internalNodes>
          <leafValues>
            -4.9246039986610413e-01 4.4747360050678253e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 1.5564589994028211e-03</internalNodes>
          <leafValues>
            5.3096260875463486e-02 -4.0526211261749268e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 6.3236099667847157e-03</internalNodes>
          <leafValues>
            -7.9116806387901306e-02 2.8413718938827515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 -4.8074051737785339e-03</internalNodes>
          <leafValues>
            2.9990258812904358e-01 -8.2824081182479858e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 7.6432302594184875e-02</internalNodes>
          <leafValues>
            3.9146371185779572e-02 -5.7314342260360718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 7.0249952841550112e-04</internalNodes>
          <leafValues>
            5.2832871675491333e-02 -3.3245471119880676e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 -8.2157138967886567e-04</internalNodes>
          <leafValues>
            -2.1230019629001617e-01 8.8145829737186432e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 -1.0148280300199986e-02</internalNodes>
          <leafValues>
            -2.2071610391139984e-01 9.6597403287887573e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 -1.7348809540271759e-01</internalNodes>
          <leafValues>
            -5.9822201728820801e-01 3.2547060400247574e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 4.3031540699303150e-03</internalNodes>
          <leafValues>
            -6.8253546953201294e-02 2.8981029987335205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 -7.3378678280278109e-06</internalNodes>
          <leafValues>
            7.5155563652515411e-02 -2.5863590836524963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 1.9277239916846156e-03</internalNodes>
          <leafValues>
            1.0856460034847260e-01 -1.6595140099525452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 -4.2054480873048306e-03</internalNodes>
          <leafValues>
            1.9811309874057770e-01 -9.1941706836223602e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 1.1466189753264189e-03</internalNodes>
          <leafValues>
            4.2078729718923569e-02 -4.3991029262542725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 -6.7244949750602245e-03</internalNodes>
          <leafValues>
            3.4456861019134521e-01 -5.7096958160400391e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 -1.4554189874615986e-05</internalNodes>
          <leafValues>
            1.1632560193538666e-01 -1.6252210736274719e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 702 -2.6114559732377529e-03</internalNodes>
          <leafValues>
            2.8084969520568848e-01 -6.8243041634559631e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 -1.9477460591588169e-04</internalNodes>
          <leafValues>
            -1.9368860125541687e-01 9.3413226306438446e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 2.6438338682055473e-04</internalNodes>
          <leafValues>
            9.9354371428489685e-02 -2.1586629748344421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 2.0134719088673592e-03</internalNodes>
          <leafValues>
            -6.1209201812744141e-02 2.9120978713035583e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 -2.6024359464645386e-01</internalNodes>
          <leafValues>
            -8.3802181482315063e-01 2.1150760352611542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 -1.5944700688123703e-02</internalNodes>
          <leafValues>
            -6.3974797725677490e-01 2.2144839167594910e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 6.7249889252707362e-04</internalNodes>
          <leafValues>
            -1.4014090597629547e-01 1.2326350063085556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 1.3042770326137543e-02</internalNodes>
          <leafValues>
            2.4306889623403549e-02 -6.6303068399429321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 710 -1.4540290067088790e-05</internalNodes>
          <leafValues>
            9.0137362480163574e-02 -1.7409169673919678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 1.7920829355716705e-02</internalNodes>
          <leafValues>
            2.5644620880484581e-02 -6.5067142248153687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 1.6542300581932068e-03</internalNodes>
          <leafValues>
            -1.0385700315237045e-01 1.6688160598278046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 3.5362090915441513e-02</internalNodes>
          <leafValues>
            2.3093009367585182e-02 -6.9009417295455933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 3.3049840567400679e-05</internalNodes>
          <leafValues>
            -1.7408940196037292e-01 9.3873098492622375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 3.3775588963180780e-03</internalNodes>
          <leafValues>
            -5.8522459119558334e-02 3.0490559339523315e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 7.3239738121628761e-03</internalNodes>
          <leafValues>
            4.0999408811330795e-02 -4.6160981059074402e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 -2.9797051101922989e-03</internalNodes>
          <leafValues>
            5.1136761903762817e-01 -3.6246869713068008e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 2.0306499209254980e-03</internalNodes>
          <leafValues>
            6.5309353172779083e-02 -2.6698499917984009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 -6.8856950383633375e-04</internalNodes>
          <leafValues>
            -1.7604120075702667e-01 9.9361896514892578e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 1.5746579738333821e-03</internalNodes>
          <leafValues>
            -1.0312269628047943e-01 1.6940550506114960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 1.5011089853942394e-03</internalNodes>
          <leafValues>
            -8.8128447532653809e-02 1.8899090588092804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 1.3503979425877333e-04</internalNodes>
          <leafValues>
            9.4145476818084717e-02 -1.8483440577983856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 5.5570588447153568e-03</internalNodes>
          <leafValues>
            2.9959060251712799e-02 -5.5482620000839233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 724 9.4529995694756508e-03</internalNodes>
          <leafValues>
            -5.3136389702558517e-02 4.0138289332389832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 -6.1030662618577480e-04</internalNodes>
          <leafValues>
            -2.7060449123382568e-01 6.6881351172924042e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 -1.1329240351915359e-01</internalNodes>
          <leafValues>
            -6.5178507566452026e-01 2.5042990222573280e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 -2.0354389562271535e-04</internalNodes>
          <leafValues>
            1.0892420262098312e-01 -1.5174369513988495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -1.4983189757913351e-03</internalNodes>
          <leafValues>
            2.7388730645179749e-01 -5.8467049151659012e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 7.5277159921824932e-03</internalNodes>
          <leafValues>
            4.0991529822349548e-02 -4.2739889025688171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 3.6209179088473320e-03</internalNodes>
          <leafValues>
            -6.7309238016605377e-02 2.6064750552177429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 1.2153049930930138e-02</internalNodes>
          <leafValues>
            5.0768271088600159e-02 -3.8319081068038940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 4.6126339584589005e-02</internalNodes>
          <leafValues>
            2.4232989177107811e-02 -6.5039527416229248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 7.1408541407436132e-04</internalNodes>
          <leafValues>
            -1.3476370275020599e-01 1.2208549678325653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 -4.4331620447337627e-03</internalNodes>
          <leafValues>
            1.9939610362052917e-01 -1.0218709707260132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 1.3099729549139738e-03</internalNodes>
          <leafValues>
            7.4517026543617249e-02 -2.4503719806671143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 2.6161450659856200e-04</internalNodes>
          <leafValues>
            -8.4287956357002258e-02 1.9924600422382355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 -2.7577539440244436e-03</internalNodes>
          <leafValues>
            -6.8734467029571533e-01 2.4851109832525253e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 6.9469690322875977e-02</internalNodes>
          <leafValues>
            3.8438729941844940e-02 -3.9717179536819458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 -1.3031469425186515e-03</internalNodes>
          <leafValues>
            2.0089949667453766e-01 -9.1723307967185974e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 1.3012000126764178e-03</internalNodes>
          <leafValues>
            -9.5305852591991425e-02 1.9248190522193909e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 -3.9377259090542793e-03</internalNodes>
          <leafValues>
            -3.9224091172218323e-01 4.3738011270761490e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 9.6125707030296326e-02</internalNodes>
          <leafValues>
            -4.3269440531730652e-02 3.7441849708557129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 -1.9181859493255615e-01</internalNodes>
          <leafValues>
            -6.1320561170578003e-01 2.8775539249181747e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 -3.2945619896054268e-03</internalNodes>
          <leafValues>
            -2.2446820139884949e-01 7.7655017375946045e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 -8.5190916433930397e-03</internalNodes>
          <leafValues>
            4.4720551371574402e-01 -4.1310388594865799e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 746 -4.9431469291448593e-02</internalNodes>
          <leafValues>
            -5.1819682121276855e-01 3.6863740533590317e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 2.3110879585146904e-02</internalNodes>
          <leafValues>
            -3.3078420907258987e-02 5.9146630764007568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 -4.3400399590609595e-05</internalNodes>
          <leafValues>
            1.1395029723644257e-01 -1.9526299834251404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 5.4926839657127857e-03</internalNodes>
          <leafValues>
            6.1616070568561554e-02 -2.5591990351676941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 1.1886029969900846e-03</internalNodes>
          <leafValues>
            -6.8509116768836975e-02 2.4291250109672546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 8.8473428040742874e-03</internalNodes>
          <leafValues>
            7.6467283070087433e-02 -2.3176389932632446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 2.3952820338308811e-03</internalNodes>
          <leafValues>
            -4.4620860368013382e-02 4.5811769366264343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 -1.5011220239102840e-04</internalNodes>
          <leafValues>
            -1.6560749709606171e-01 1.0622239857912064e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 -2.3465899750590324e-02</internalNodes>
          <leafValues>
            -2.4931310117244720e-01 6.6179357469081879e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 -6.6368370316922665e-03</internalNodes>
          <leafValues>
            1.4358420670032501e-01 -1.1510509997606277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 1.1986029567196965e-03</internalNodes>
          <leafValues>
            -9.8347522318363190e-02 1.7605540156364441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 7.9502072185277939e-03</internalNodes>
          <leafValues>
            3.5481378436088562e-02 -5.0176638364791870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 -4.5950649655424058e-04</internalNodes>
          <leafValues>
            -1.6928760707378387e-01 9.3400083482265472e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 -1.9301069900393486e-02</internalNodes>
          <leafValues>
            4.1836661100387573e-01 -5.1140110939741135e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 4.0163499116897583e-01</internalNodes>
          <leafValues>
            2.9358919709920883e-02 -6.4768058061599731e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>114</maxWeakCount>
      <stageThreshold>-1.5384509563446045e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 761 -3.6284290254116058e-02</internalNodes>
          <leafValues>
            4.2841899394989014e-01 -2.5840431451797485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 3.0520830303430557e-02</internalNodes>
          <leafValues>
            -2.9715040326118469e-01 2.1756610274314880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 3.3444820437580347e-03</internalNodes>
          <leafValues>
            -2.1734359860420227e-01 1.9754439592361450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 -1.3315919786691666e-03</internalNodes>
          <leafValues>
            1.5535929799079895e-01 -2.3133680224418640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 -1.9773480016738176e-03</internalNodes>
          <leafValues>
            -4.2001301050186157e-01 8.8554427027702332e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -3.7038238951936364e-04</internalNodes>
          <leafValues>
            1.2769789993762970e-01 -2.3879130184650421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 -7.3736459016799927e-03</internalNodes>
          <leafValues>
            -4.0720060467720032e-01 2.9765319079160690e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 -2.1873020159546286e-05</internalNodes>
          <leafValues>
            1.2338209897279739e-01 -2.2237089276313782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 4.5575048716273159e-05</internalNodes>
          <leafValues>
            -2.3092910647392273e-01 1.2953619658946991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 -1.1247170157730579e-02</internalNodes>
          <leafValues>
            -5.4762738943099976e-01 4.1907660663127899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 -8.9430268853902817e-03</internalNodes>
          <leafValues>
            2.7945289015769958e-01 -9.0801216661930084e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 1.4646670024376363e-05</internalNodes>
          <leafValues>
            -1.6777880489826202e-01 1.4968040585517883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 -6.5398351289331913e-03</internalNodes>
          <leafValues>
            3.3654621243476868e-01 -7.1987256407737732e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 3.3825531136244535e-03</internalNodes>
          <leafValues>
            4.9931880086660385e-02 -4.5806300640106201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 2.7450500056147575e-03</internalNodes>
          <leafValues>
            3.6119509488344193e-02 -5.7113862037658691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 1.0356379672884941e-02</internalNodes>
          <leafValues>
            -5.3049158304929733e-02 4.2121198773384094e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 3.1687319278717041e-03</internalNodes>
          <leafValues>
            6.2849938869476318e-02 -3.4674918651580811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 1.3616570504382253e-03</internalNodes>
          <leafValues>
            -9.0661056339740753e-02 2.5257480144500732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 -2.2238260135054588e-03</internalNodes>
          <leafValues>
            2.6595190167427063e-01 -9.6649080514907837e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 1.1090899817645550e-02</internalNodes>
          <leafValues>
            8.6638063192367554e-02 -3.0103358626365662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 781 -6.7766150459647179e-04</internalNodes>
          <leafValues>
            9.4277828931808472e-02 -2.1464149653911591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 -3.3104580361396074e-03</internalNodes>
          <leafValues>
            -5.9162640571594238e-01 3.2738488167524338e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 2.3221869487315416e-03</internalNodes>
          <leafValues>
            -9.5557250082492828e-02 2.0546199381351471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 3.0947118648327887e-04</internalNodes>
          <leafValues>
            -1.2992270290851593e-01 1.7704719305038452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 -3.2214168459177017e-02</internalNodes>
          <leafValues>
            -6.4662492275238037e-01 3.1749259680509567e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 -8.3192758029326797e-04</internalNodes>
          <leafValues>
            -3.0666750669479370e-01 6.1040591448545456e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 3.9188290247693658e-04</internalNodes>
          <leafValues>
            -1.5795469284057617e-01 1.1830350011587143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 -3.6203738301992416e-02</internalNodes>
          <leafValues>
            -2.2731229662895203e-01 8.3183012902736664e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 2.6437509804964066e-03</internalNodes>
          <leafValues>
            -7.6691061258316040e-02 2.3545509576797485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 -3.4368310589343309e-03</internalNodes>
          <leafValues>
            3.6057031154632568e-01 -7.3672987520694733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 -5.5921601597219706e-04</internalNodes>
          <leafValues>
            -2.5343179702758789e-01 7.8275643289089203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 4.3010139052057639e-05</internalNodes>
          <leafValues>
            -1.8223099410533905e-01 9.7539380192756653e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 5.3192679770290852e-03</internalNodes>
          <leafValues>
            -7.6901949942111969e-02 2.4221810698509216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 -6.9484501145780087e-03</internalNodes>
          <leafValues>
            -5.8275872468948364e-01 3.4601949155330658e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 1.2447779998183250e-02</internalNodes>
          <leafValues>
            2.3883659392595291e-02 -6.1712497472763062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 1.0083100060001016e-03</internalNodes>
          <leafValues>
            -7.5152181088924408e-02 2.4744270741939545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 -2.3544009309262037e-03</internalNodes>
          <leafValues>
            3.1459400057792664e-01 -6.5026231110095978e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 4.5676861191168427e-04</internalNodes>
          <leafValues>
            7.9758197069168091e-02 -2.3777219653129578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 6.6723190248012543e-03</internalNodes>
          <leafValues>
            3.8779199123382568e-02 -4.6045419573783875e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 7.1861818469187710e-06</internalNodes>
          <leafValues>
            -1.3110539317131042e-01 1.2532530725002289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 3.0392590910196304e-02</internalNodes>
          <leafValues>
            2.9670530930161476e-02 -5.3870928287506104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 1.4835850379313342e-05</internalNodes>
          <leafValues>
            -1.5778580307960510e-01 1.0566859692335129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 1.4415860176086426e-02</internalNodes>
          <leafValues>
            -7.6271347701549530e-02 3.0597710609436035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 3.2787520904093981e-03</internalNodes>
          <leafValues>
            4.4464308768510818e-02 -3.8928028941154480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 1.0770520195364952e-02</internalNodes>
          <leafValues>
            -3.9324011653661728e-02 4.1493979096412659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 5.4678268497809768e-04</internalNodes>
          <leafValues>
            5.8721691370010376e-02 -2.7546930313110352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 -1.8106499919667840e-03</internalNodes>
          <leafValues>
            1.8281750380992889e-01 -9.3675427138805389e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 1.1771249771118164e-01</internalNodes>
          <leafValues>
            2.3175759240984917e-02 -7.0696681737899780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 -3.1166549888439476e-04</internalNodes>
          <leafValues>
            -2.0585930347442627e-01 7.6573841273784637e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 -9.7939418628811836e-03</internalNodes>
          <leafValues>
            4.8732680082321167e-01 -3.4746028482913971e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 1.0002780472859740e-03</internalNodes>
          <leafValues>
            -1.1003620177507401e-01 1.5490560233592987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 812 6.9929230958223343e-03</internalNodes>
          <leafValues>
            3.2923609018325806e-02 -5.4326117038726807e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 3.4163020551204681e-02</internalNodes>
          <leafValues>
            1.8062820658087730e-02 -7.0809149742126465e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 -2.0808410644531250e-01</internalNodes>
          <leafValues>
            -6.7879611253738403e-01 2.0255820825695992e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 2.4889659835025668e-04</internalNodes>
          <leafValues>
            -1.7719520628452301e-01 8.8152356445789337e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 -9.3355607241392136e-03</internalNodes>
          <leafValues>
            1.7948059737682343e-01 -9.4474621117115021e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 2.9192469082772732e-04</internalNodes>
          <leafValues>
            -1.3786169886589050e-01 1.3819259405136108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 9.1989226639270782e-03</internalNodes>
          <leafValues>
            -1.0269109904766083e-01 1.7618100345134735e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 6.8165437551215291e-04</internalNodes>
          <leafValues>
            7.4821308255195618e-02 -2.3621830344200134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 -1.4507620107906405e-05</internalNodes>
          <leafValues>
            9.5861770212650299e-02 -1.7785739898681641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 1.7662490427028388e-04</internalNodes>
          <leafValues>
            -1.3805359601974487e-01 1.3394320011138916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 -1.7513500060886145e-03</internalNodes>
          <leafValues>
            7.7623583376407623e-02 -2.3174029588699341e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 5.1342020742595196e-03</internalNodes>
          <leafValues>
            3.0363969504833221e-02 -5.2420848608016968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 9.4114318490028381e-03</internalNodes>
          <leafValues>
            -5.8994568884372711e-02 3.0291381478309631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 -1.0448819957673550e-03</internalNodes>
          <leafValues>
            -1.7124690115451813e-01 1.0156030207872391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 -6.3579198904335499e-03</internalNodes>
          <leafValues>
            3.1986710429191589e-01 -5.0694450736045837e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 -6.3502117991447449e-03</internalNodes>
          <leafValues>
            -5.2413272857666016e-01 3.1800068914890289e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 1.2251759879291058e-02</internalNodes>
          <leafValues>
            1.6559680923819542e-02 -7.9422187805175781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 -1.4000720344483852e-02</internalNodes>
          <leafValues>
            -5.4444402456283569e-01 2.4652559310197830e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 1.9229920580983162e-03</internalNodes>
          <leafValues>
            -7.6944977045059204e-02 2.1888209879398346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 -3.4030789975076914e-03</internalNodes>
          <leafValues>
            3.0143401026725769e-01 -5.8023329824209213e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 -2.7728609740734100e-02</internalNodes>
          <leafValues>
            -5.6704998016357422e-01 3.0071720480918884e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 1.4990579802542925e-04</internalNodes>
          <leafValues>
            9.1404616832733154e-02 -1.6989429295063019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 -1.4532960449287202e-05</internalNodes>
          <leafValues>
            1.0442660003900528e-01 -1.3983349502086639e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 2.8315950185060501e-02</internalNodes>
          <leafValues>
            1.7812129110097885e-02 -8.1201279163360596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -1.7363600200042129e-03</internalNodes>
          <leafValues>
            1.9688630104064941e-01 -7.6398819684982300e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 -2.2081490606069565e-02</internalNodes>
          <leafValues>
            4.4497510790824890e-01 -3.3445868641138077e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 1.2189210392534733e-03</internalNodes>
          <leafValues>
            4.9154780805110931e-02 -3.7790310382843018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 -5.4838892538100481e-04</internalNodes>
          <leafValues>
            -2.2823029756546021e-01 8.0446496605873108e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 -9.3702552840113640e-04</internalNodes>
          <leafValues>
            2.5258961319923401e-01 -6.5389201045036316e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 1.2496720068156719e-02</internalNodes>
          <leafValues>
            3.8215879350900650e-02 -4.0465530753135681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 -1.6764370724558830e-02</internalNodes>
          <leafValues>
            -1.4508719742298126e-01 1.2119810283184052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 5.6504327803850174e-03</internalNodes>
          <leafValues>
            -8.7139137089252472e-02 2.2194419801235199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 5.2610319107770920e-04</internalNodes>
          <leafValues>
            8.7222076952457428e-02 -2.0502470433712006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 1.5574200078845024e-03</internalNodes>
          <leafValues>
            -1.7036689817905426e-01 9.4435282051563263e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 2.5609090924263000e-01</internalNodes>
          <leafValues>
            1.7790110781788826e-02 -7.4050921201705933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 3.3561999443918467e-03</internalNodes>
          <leafValues>
            -4.2667269706726074e-02 3.7573391199111938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 4.7072928398847580e-02</internalNodes>
          <leafValues>
            3.2015219330787659e-02 -6.4522278308868408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 -2.2168930154293776e-03</internalNodes>
          <leafValues>
            2.0757040381431580e-01 -7.7372692525386810e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 5.0796428695321083e-03</internalNodes>
          <leafValues>
            4.1829328984022141e-02 -3.7722969055175781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 7.0120906457304955e-05</internalNodes>
          <leafValues>
            8.1031888723373413e-02 -1.8506260216236115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 -5.2204862004145980e-04</internalNodes>
          <leafValues>
            1.2528459727764130e-01 -1.3090319931507111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 -6.1609707772731781e-03</internalNodes>
          <leafValues>
            3.1177788972854614e-01 -5.1252178847789764e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 -2.8424879908561707e-01</internalNodes>
          <leafValues>
            -7.0340508222579956e-01 2.2811079397797585e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 -4.1746720671653748e-02</internalNodes>
          <leafValues>
            -7.8914260864257812e-01 1.6686350107192993e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 -1.0051350109279156e-03</internalNodes>
          <leafValues>
            -2.2181299328804016e-01 6.1887398362159729e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 -1.3900640187785029e-03</internalNodes>
          <leafValues>
            1.8797479569911957e-01 -7.6582401990890503e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 -4.0118378819897771e-04</internalNodes>
          <leafValues>
            -1.7291170358657837e-01 8.6806759238243103e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 -2.9202610676293261e-05</internalNodes>
          <leafValues>
            9.2319779098033905e-02 -1.7136460542678833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 -2.6532830670475960e-03</internalNodes>
          <leafValues>
            3.9422848820686340e-01 -3.9826449006795883e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 -7.8933471813797951e-03</internalNodes>
          <leafValues>
            -4.3326890468597412e-01 3.6603361368179321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 8.7933447211980820e-03</internalNodes>
          <leafValues>
            -3.3205948770046234e-02 4.8740789294242859e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 1.2014759704470634e-02</internalNodes>
          <leafValues>
            2.2244220599532127e-02 -8.1597268581390381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 2.1147020161151886e-03</internalNodes>
          <leafValues>
            6.4942933619022369e-02 -2.0959229767322540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 -9.9916034378111362e-04</internalNodes>
          <leafValues>
            1.5402349829673767e-01 -1.0149469971656799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 -7.6499581336975098e-04</internalNodes>
          <leafValues>
            2.0236450433731079e-01 -7.1199662983417511e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 -4.2193511035293341e-04</internalNodes>
          <leafValues>
            1.1521430313587189e-01 -1.2845459580421448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 -4.1548791341483593e-04</internalNodes>
          <leafValues>
            -2.1168529987335205e-01 7.0376142859458923e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 1.5300279483199120e-03</internalNodes>
          <leafValues>
            6.1263758689165115e-02 -2.2269320487976074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 870 -2.6573969516903162e-03</internalNodes>
          <leafValues>
            3.8462328910827637e-01 -3.8276020437479019e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 -2.1988600492477417e-01</internalNodes>
          <leafValues>
            -5.1546782255172729e-01 2.8099389746785164e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 -8.7377207819372416e-04</internalNodes>
          <leafValues>
            1.0149329900741577e-01 -1.3990689814090729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 7.5169820338487625e-03</internalNodes>
          <leafValues>
            -6.1671640723943710e-02 2.5486430525779724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 -1.3438290625344962e-04</internalNodes>
          <leafValues>
            -1.6618040204048157e-01 8.8938876986503601e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>117</maxWeakCount>
      <stageThreshold>-1.5079799890518188e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 875 3.5007519181817770e-03</internalNodes>
          <leafValues>
            -2.8256690502166748e-01 3.3628109097480774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 4.1042729280889034e-03</internalNodes>
          <leafValues>
            -1.5877629816532135e-01 3.4091961383819580e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 9.8724407143890858e-04</internalNodes>
          <leafValues>
            -4.6094760298728943e-01 1.1771719902753830e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 -4.0168981067836285e-03</internalNodes>
          <leafValues>
            1.3994920253753662e-01 -3.8476601243019104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 -4.2784500867128372e-02</internalNodes>
          <leafValues>
            3.1519949436187744e-01 -1.1673810333013535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 -5.6273501832038164e-04</internalNodes>
          <leafValues>
            8.2315109670162201e-02 -3.3594700694084167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 -4.3416650441940874e-05</internalNodes>
          <leafValues>
            1.0691779851913452e-01 -2.5068029761314392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 1.5347570180892944e-02</internalNodes>
          <leafValues>
            9.7383828833699226e-03 -6.4612430334091187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 1.8295480404049158e-03</internalNodes>
          <leafValues>
            8.9164443314075470e-02 -2.9637640714645386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 3.2098879455588758e-04</internalNodes>
          <leafValues>
            -2.3136790096759796e-01 1.1478479951620102e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 1.0728760389611125e-03</internalNodes>
          <leafValues>
            -1.2982189655303955e-01 1.9653689861297607e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 -4.9566011875867844e-03</internalNodes>
          <leafValues>
            3.5313999652862549e-01 -7.6989777386188507e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 -1.6319400165230036e-03</internalNodes>
          <leafValues>
            -2.3701989650726318e-01 1.0319659858942032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 1.9862050190567970e-02</internalNodes>
          <leafValues>
            5.9187598526477814e-02 -4.0955111384391785e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 -9.5205483958125114e-03</internalNodes>
          <leafValues>
            3.9061769843101501e-01 -5.7647578418254852e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 -1.0885810479521751e-03</internalNodes>
          <leafValues>
            -5.2902680635452271e-01 4.4961001724004745e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 3.5348529927432537e-03</internalNodes>
          <leafValues>
            -9.2707537114620209e-02 2.4449980258941650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 5.7174800895154476e-03</internalNodes>
          <leafValues>
            5.7306189090013504e-02 -3.9878991246223450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 -1.4010589802637696e-03</internalNodes>
          <leafValues>
            1.0757780075073242e-01 -1.9520820677280426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 -2.2306239698082209e-03</internalNodes>
          <leafValues>
            -6.1328327655792236e-01 2.7875339612364769e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 -5.0583072006702423e-03</internalNodes>
          <leafValues>
            -5.4739731550216675e-01 3.0482530593872070e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 1.3725720345973969e-01</internalNodes>
          <leafValues>
            2.8162300586700439e-02 -6.0817748308181763e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 3.7828299682587385e-03</internalNodes>
          <leafValues>
            -1.2640979886054993e-01 1.3382309675216675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 -1.0629029944539070e-02</internalNodes>
          <leafValues>
            -1.7343379557132721e-01 9.9954582750797272e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 5.6623672135174274e-03</internalNodes>
          <leafValues>
            -5.2419230341911316e-02 3.2940819859504700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 -4.5901038683950901e-03</internalNodes>
          <leafValues>
            1.8784660100936890e-01 -9.2681042850017548e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 7.1088741533458233e-03</internalNodes>
          <leafValues>
            3.2605409622192383e-02 -5.7968139648437500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 -1.9310249481350183e-03</internalNodes>
          <leafValues>
            -2.8707239031791687e-01 5.8658700436353683e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 3.5559700336307287e-03</internalNodes>
          <leafValues>
            -6.2841393053531647e-02 3.0232760310173035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 2.1007249597460032e-04</internalNodes>
          <leafValues>
            -1.2029449641704559e-01 2.0722889900207520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 3.0181880574673414e-03</internalNodes>
          <leafValues>
            4.2764421552419662e-02 -4.5567208528518677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 -2.0919379312545061e-03</internalNodes>
          <leafValues>
            -5.8067041635513306e-01 2.4772390723228455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 4.9380292184650898e-03</internalNodes>
          <leafValues>
            -6.7825779318809509e-02 2.6715460419654846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 1.0227119782939553e-03</internalNodes>
          <leafValues>
            -1.1050579696893692e-01 1.7136010527610779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 -9.1216713190078735e-02</internalNodes>
          <leafValues>
            -5.5617409944534302e-01 3.1176509335637093e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 1.9377609714865685e-03</internalNodes>
          <leafValues>
            5.2470069378614426e-02 -3.3402100205421448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 -4.5235231518745422e-03</internalNodes>
          <leafValues>
            -3.8628038763999939e-01 4.4883530586957932e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 1.1070469627156854e-03</internalNodes>
          <leafValues>
            -9.4648011028766632e-02 1.7694370448589325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 -1.4522889629006386e-02</internalNodes>
          <leafValues>
            -4.4854640960693359e-01 4.0654070675373077e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 2.0895639434456825e-02</internalNodes>
          <leafValues>
            3.5988390445709229e-02 -4.4317048788070679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 915 7.3273790803796146e-06</internalNodes>
          <leafValues>
            -1.9736979901790619e-01 8.8131763041019440e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 -1.4750339687452652e-05</internalNodes>
          <leafValues>
            8.8203012943267822e-02 -1.9387699663639069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 1.0160019621253014e-02</internalNodes>
          <leafValues>
            -7.3683522641658783e-02 2.7725589275360107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 1.4658429790870287e-05</internalNodes>
          <leafValues>
            -1.3514040410518646e-01 1.1165390163660049e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 2.9789519030600786e-03</internalNodes>
          <leafValues>
            -5.6356389075517654e-02 2.9033899307250977e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 6.7907930351793766e-03</internalNodes>
          <leafValues>
            -5.5468060076236725e-02 2.9650750756263733e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 3.5746619105339050e-02</internalNodes>
          <leafValues>
            4.4232271611690521e-02 -3.7943100929260254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 -8.6023868061602116e-04</internalNodes>
          <leafValues>
            -2.5524240732192993e-01 6.3983328640460968e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 -3.2749359961599112e-03</internalNodes>
          <leafValues>
            5.1642370223999023e-01 -3.0802410095930099e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 -1.4287419617176056e-04</internalNodes>
          <leafValues>
            -1.7014829814434052e-01 9.0200550854206085e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 -5.9252060949802399e-02</internalNodes>
          <leafValues>
            4.4787400960922241e-01 -3.4802999347448349e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 4.9169741570949554e-02</internalNodes>
          <leafValues>
            4.3797228485345840e-02 -3.9337700605392456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 2.4047859478741884e-03</internalNodes>
          <leafValues>
            -8.5982158780097961e-02 1.7597770690917969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 -8.8569998741149902e-02</internalNodes>
          <leafValues>
            -2.9694429039955139e-01 5.6752521544694901e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 3.5266599152237177e-03</internalNodes>
          <leafValues>
            -5.4160539060831070e-02 3.2359990477561951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 -1.4674359590571839e-05</internalNodes>
          <leafValues>
            1.0095299780368805e-01 -1.7195940017700195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 -1.0672880336642265e-02</internalNodes>
          <leafValues>
            -3.9103358983993530e-01 3.9687499403953552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 -1.3177569955587387e-02</internalNodes>
          <leafValues>
            2.7460250258445740e-01 -5.5524408817291260e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 -2.0427990239113569e-03</internalNodes>
          <leafValues>
            -3.2616940140724182e-01 5.1151938736438751e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 2.5430709123611450e-02</internalNodes>
          <leafValues>
            3.4412149339914322e-02 -3.9120680093765259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 6.6575622186064720e-03</internalNodes>
          <leafValues>
            -6.2124639749526978e-02 2.5493910908699036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 -2.4922629818320274e-02</internalNodes>
          <leafValues>
            -7.5617647171020508e-01 2.0520050078630447e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 6.4869478344917297e-02</internalNodes>
          <leafValues>
            1.3535760343074799e-02 -8.5182607173919678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 -1.9129139836877584e-03</internalNodes>
          <leafValues>
            -2.0609579980373383e-01 6.8809613585472107e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 -2.7280850335955620e-03</internalNodes>
          <leafValues>
            1.3853220641613007e-01 -1.1308959871530533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 3.9647668600082397e-03</internalNodes>
          <leafValues>
            -8.5980050265789032e-02 1.8867929279804230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 8.6866566562093794e-05</internalNodes>
          <leafValues>
            -1.3409359753131866e-01 1.1543890088796616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 -1.0680439881980419e-03</internalNodes>
          <leafValues>
            2.4043959379196167e-01 -5.9584230184555054e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 6.4973197877407074e-03</internalNodes>
          <leafValues>
            3.5721741616725922e-02 -4.3827891349792480e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 3.3825050923041999e-04</internalNodes>
          <leafValues>
            7.5188770890235901e-02 -1.9240869581699371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 2.4638089817017317e-03</internalNodes>
          <leafValues>
            -3.8108248263597488e-02 4.1398531198501587e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 946 7.1629788726568222e-04</internalNodes>
          <leafValues>
            6.7675560712814331e-02 -2.3129940032958984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 947 -1.1354340240359306e-03</internalNodes>
          <leafValues>
            1.6413919627666473e-01 -9.8224140703678131e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 948 -4.6024488983675838e-04</internalNodes>
          <leafValues>
            7.8879103064537048e-02 -1.8191289901733398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 949 -8.1474315375089645e-03</internalNodes>
          <leafValues>
            -1.8627829849720001e-01 7.7696673572063446e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 950 -3.3882331103086472e-02</internalNodes>
          <leafValues>
            4.1818460822105408e-01 -4.0109351277351379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 951 -4.3395790271461010e-03</internalNodes>
          <leafValues>
            1.8961839377880096e-01 -8.3509556949138641e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 952 2.4691419675946236e-03</internalNodes>
          <leafValues>
            4.3756991624832153e-02 -3.8284140825271606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 953 8.7688177824020386e-02</internalNodes>
          <leafValues>
            2.3466430604457855e-02 -5.9991317987442017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 954 7.1277258939517196e-06</internalNodes>
          <leafValues>
            -1.4574949443340302e-01 9.4181038439273834e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 955 -2.2863550111651421e-03</internalNodes>
          <leafValues>
            2.2176849842071533e-01 -6.2630541622638702e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 956 -1.4718780221301131e-05</internalNodes>
          <leafValues>
            1.1210440099239349e-01 -1.3407769799232483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 957 2.9124629218131304e-03</internalNodes>
          <leafValues>
            -6.1113931238651276e-02 2.6921069622039795e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 958 -7.2532321792095900e-04</internalNodes>
          <leafValues>
            -1.8317590653896332e-01 9.0204723179340363e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 959 -1.7109309555962682e-03</internalNodes>
          <leafValues>
            -2.9150980710983276e-01 5.6865800172090530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 960 3.5050138831138611e-02</internalNodes>
          <leafValues>
            2.4259999394416809e-02 -5.9926068782806396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 961 2.5119259953498840e-02</internalNodes>
          <leafValues>
            -4.6499390155076981e-02 3.3078059554100037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 962 1.3924979604780674e-02</internalNodes>
          <leafValues>
            5.4394099861383438e-02 -3.2431459426879883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 963 1.2507860083132982e-03</internalNodes>
          <leafValues>
            -8.6275100708007812e-02 1.6083979606628418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 964 3.2347340602427721e-03</internalNodes>
          <leafValues>
            4.0214668959379196e-02 -3.3414369821548462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 965 2.3993090726435184e-03</internalNodes>
          <leafValues>
            -3.6099448800086975e-02 4.0332961082458496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 966 -6.4468860626220703e-02</internalNodes>
          <leafValues>
            -9.2355471849441528e-01 1.7104439437389374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 967 2.6983879506587982e-02</internalNodes>
          <leafValues>
            -4.1323971003293991e-02 3.8095420598983765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 968 -1.4244250451156404e-05</internalNodes>
          <leafValues>
            9.8453678190708160e-02 -1.3854749500751495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 969 3.6304299719631672e-03</internalNodes>
          <leafValues>
            2.2532820701599121e-02 -5.7740187644958496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 970 -2.7509450446814299e-03</internalNodes>
          <leafValues>
            2.8656649589538574e-01 -4.9012679606676102e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 971 3.4084690269082785e-03</internalNodes>
          <leafValues>
            3.8566160947084427e-02 -3.5187271237373352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 972 -2.0442469976842403e-03</internalNodes>
          <leafValues>
            1.5499830245971680e-01 -8.1280998885631561e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 973 -3.3763761166483164e-04</internalNodes>
          <leafValues>
            -1.8969820439815521e-01 7.3497541248798370e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 974 -1.9649739842861891e-03</internalNodes>
          <leafValues>
            2.4030299484729767e-01 -5.3698450326919556e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 975 2.6115038781426847e-04</internalNodes>
          <leafValues>
            -1.0585899651050568e-01 1.4551800489425659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 976 -2.4496200494468212e-03</internalNodes>
          <leafValues>
            -3.3511948585510254e-01 4.3949641287326813e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 977 2.5791170075535774e-02</internalNodes>
          <leafValues>
            1.9443970173597336e-02 -6.3135677576065063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 978 -1.7996380338445306e-03</internalNodes>
          <leafValues>
            1.5620160102844238e-01 -8.9669622480869293e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 979 -5.5190739221870899e-03</internalNodes>
          <leafValues>
            3.8429600000381470e-01 -3.9308220148086548e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 980 9.3076081248000264e-04</internalNodes>
          <leafValues>
            5.3146060556173325e-02 -2.7482900023460388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 981 2.7754770126193762e-03</internalNodes>
          <leafValues>
            -5.3488280624151230e-02 2.4878840148448944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 982 1.9387940410524607e-03</internalNodes>
          <leafValues>
            7.5177863240242004e-02 -1.9432419538497925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 983 -4.0069930255413055e-03</internalNodes>
          <leafValues>
            -2.7330648899078369e-01 6.2000360339879990e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 984 7.4540930800139904e-03</internalNodes>
          <leafValues>
            -5.0977949053049088e-02 2.7055469155311584e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 985 -1.6338729765266180e-03</internalNodes>
          <leafValues>
            1.0920850187540054e-01 -1.4821110665798187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 986 -1.1626870185136795e-01</internalNodes>
          <leafValues>
            -9.4307368993759155e-01 1.4511439949274063e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 987 -1.2051310390233994e-02</internalNodes>
          <leafValues>
            -3.0964991450309753e-01 3.7726309150457382e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 988 1.5592000447213650e-02</internalNodes>
          <leafValues>
            -3.8526348769664764e-02 3.6706140637397766e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 989 -1.1198739521205425e-03</internalNodes>
          <leafValues>
            -1.4644260704517365e-01 9.6057042479515076e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 990 -1.4623399692936800e-05</internalNodes>
          <leafValues>
            1.0641819983720779e-01 -1.3394460082054138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 991 -1.0319639742374420e-01</internalNodes>
          <leafValues>
            -7.0196557044982910e-01 1.8891770392656326e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>121</maxWeakCount>
      <stageThreshold>-1.4499469995498657e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 992 -3.7469431757926941e-02</internalNodes>
          <leafValues>
            2.9079249501228333e-01 -3.5205191373825073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 993 4.0861819870769978e-03</internalNodes>
          <leafValues>
            -2.9098600149154663e-01 1.8445029854774475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 994 -9.2446897178888321e-04</internalNodes>
          <leafValues>
            1.1087530106306076e-01 -4.1064518690109253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 995 8.5803697584196925e-04</internalNodes>
          <leafValues>
            -2.2129820287227631e-01 1.5465059876441956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 996 2.3659599537495524e-04</internalNodes>
          <leafValues>
            -3.2185178995132446e-01 1.1183690279722214e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 997 -3.5021029412746429e-02</internalNodes>
          <leafValues>
            2.2721460461616516e-01 -1.4156529307365417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 998 -3.4688229206949472e-03</internalNodes>
          <leafValues>
            -4.0247380733489990e-01 4.3791528791189194e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 999 5.0372090190649033e-03</internalNodes>
          <leafValues>
            -1.2387280166149139e-01 2.2701320052146912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1000 -1.1929610045626760e-03</internalNodes>
          <leafValues>
            -4.8692488670349121e-01 5.2568510174751282e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1001 9.5561221241950989e-03</internalNodes>
          <leafValues>
            -4.6204000711441040e-02 5.1149028539657593e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1002 1.1109219631180167e-03</internalNodes>
          <leafValues>
            4.5496881008148193e-02 -4.5278310775756836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1003 5.7835641200654209e-05</internalNodes>
          <leafValues>
            -1.5641710162162781e-01 1.3276909291744232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1004 -9.4595848349854350e-04</internalNodes>
          <leafValues>
            -2.8471308946609497e-01 6.4549557864665985e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1005 8.8587577920407057e-04</internalNodes>
          <leafValues>
            6.5990276634693146e-02 -3.2505878806114197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1006 2.1180589683353901e-03</internalNodes>
          <leafValues>
            -7.1820907294750214e-02 3.3132740855216980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1007 -1.6004469245672226e-02</internalNodes>
          <leafValues>
            -4.9266660213470459e-01 3.5758759826421738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1008 1.4956319937482476e-03</internalNodes>
          <leafValues>
            -8.3095543086528778e-02 2.7613210678100586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1009 7.5204619206488132e-03</internalNodes>
          <leafValues>
            2.6987679302692413e-02 -6.5507948398590088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1010 -1.4567610378435347e-05</internalNodes>
          <leafValues>
            1.1181929707527161e-01 -1.8279710412025452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1011 1.5564640052616596e-03</internalNodes>
          <leafValues>
            -1.5681059658527374e-01 1.1271400004625320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1012 -3.6522798240184784e-02</internalNodes>
          <leafValues>
            -1.4254869520664215e-01 1.3022269308567047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1013 9.4677843153476715e-03</internalNodes>
          <leafValues>
            -4.3431900441646576e-02 3.6521318554878235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1014 -1.4508370441035368e-05</internalNodes>
          <leafValues>
            8.4056511521339417e-02 -2.0373860001564026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1015 9.7979931160807610e-04</internalNodes>
          <leafValues>
            -9.2570282518863678e-02 1.9765810668468475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1016 1.4909260244166944e-05</internalNodes>
          <leafValues>
            -1.4167930185794830e-01 1.2542089819908142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1017 -2.1510709484573454e-04</internalNodes>
          <leafValues>
            2.0154480636119843e-01 -8.0978751182556152e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 -1.3552160235121846e-03</internalNodes>
          <leafValues>
            -3.9648211002349854e-01 4.5137099921703339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1019 8.4163509309291840e-03</internalNodes>
          <leafValues>
            -7.5962640345096588e-02 2.2327689826488495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1020 -3.0116800917312503e-04</internalNodes>
          <leafValues>
            -1.9837650656700134e-01 8.5917882621288300e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1021 9.7665376961231232e-04</internalNodes>
          <leafValues>
            6.1060719192028046e-02 -3.1315010786056519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1022 1.9718110561370850e-03</internalNodes>
          <leafValues>
            -5.4124880582094193e-02 3.2931008934974670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1023 6.4220376312732697e-02</internalNodes>
          <leafValues>
            3.1034920364618301e-02 -5.8339309692382812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1024 -4.8852190375328064e-03</internalNodes>
          <leafValues>
            1.8666909635066986e-01 -8.5492432117462158e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1025 -2.5309080956503749e-04</internalNodes>
          <leafValues>
            -1.6574999690055847e-01 9.2472381889820099e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1026 2.9818940674886107e-05</internalNodes>
          <leafValues>
            -1.4195050299167633e-01 1.0154379904270172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1027 -1.0288760066032410e-02</internalNodes>
          <leafValues>
            2.5133699178695679e-01 -5.9286661446094513e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1028 -2.9165179512347095e-05</internalNodes>
          <leafValues>
            1.2957669794559479e-01 -1.1733850091695786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1029 -2.0741471089422703e-03</internalNodes>
          <leafValues>
            -2.2633939981460571e-01 6.6792942583560944e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1030 1.1343799997121096e-03</internalNodes>
          <leafValues>
            -6.3913702964782715e-02 2.7956250309944153e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1031 -1.5007710317149758e-05</internalNodes>
          <leafValues>
            1.3454750180244446e-01 -1.1705060303211212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1032 4.9826782196760178e-03</internalNodes>
          <leafValues>
            2.6505010202527046e-02 -6.0010671615600586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1033 -3.4576859325170517e-03</internalNodes>
          <leafValues>
            3.1286209821701050e-01 -5.4155170917510986e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1034 5.4344828240573406e-03</internalNodes>
          <leafValues>
            2.8702750802040100e-02 -5.6824082136154175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1035 -1.4558049770130310e-05</internalNodes>
          <leafValues>
            1.0756780207157135e-01 -1.3127699494361877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1036 1.5321969985961914e-03</internalNodes>
          <leafValues>
            -1.1911620199680328e-01 1.4021439850330353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1037 -2.2449430078268051e-02</internalNodes>
          <leafValues>
            -3.3376368880271912e-01 4.9373220652341843e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1038 1.1923030018806458e-02</internalNodes>
          <leafValues>
            6.3558742403984070e-02 -2.4746930599212646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1039 2.0685950294137001e-02</internalNodes>
          <leafValues>
            -6.1905119568109512e-02 2.6367300748825073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1040 5.0756777636706829e-04</internalNodes>
          <leafValues>
            -1.2528319656848907e-01 1.4505800604820251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1041 9.2508539091795683e-04</internalNodes>
          <leafValues>
            5.9009589254856110e-02 -2.6204380393028259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1042 8.6694798665121198e-04</internalNodes>
          <leafValues>
            -8.8942721486091614e-02 1.7795750498771667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1043 4.7340960009023547e-04</internalNodes>
          <leafValues>
            6.8137630820274353e-02 -2.1880300343036652e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1044 9.0366601943969727e-02</internalNodes>
          <leafValues>
            1.8516469746828079e-02 -6.5736871957778931e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1045 2.0585930906236172e-03</internalNodes>
          <leafValues>
            -4.5568998903036118e-02 3.2879421114921570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1046 -4.0761628188192844e-03</internalNodes>
          <leafValues>
            -3.5896709561347961e-01 4.0903490036725998e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1047 3.2309619709849358e-03</internalNodes>
          <leafValues>
            -5.8772470802068710e-02 2.5518509745597839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1048 2.0424150861799717e-03</internalNodes>
          <leafValues>
            4.3209441006183624e-02 -3.3393308520317078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1049 -2.8341729193925858e-04</internalNodes>
          <leafValues>
            -1.6685059666633606e-01 8.1555336713790894e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1050 -1.0859699686989188e-03</internalNodes>
          <leafValues>
            1.7807449400424957e-01 -9.2171236872673035e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1051 -2.0089520141482353e-02</internalNodes>
          <leafValues>
            -3.5236391425132751e-01 4.4607751071453094e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1052 -1.8073120154440403e-03</internalNodes>
          <leafValues>
            3.0220940709114075e-01 -5.2047580480575562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1053 1.0337149724364281e-02</internalNodes>
          <leafValues>
            2.4787139147520065e-02 -6.8838161230087280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1054 -2.4023749865591526e-03</internalNodes>
          <leafValues>
            3.3173340559005737e-01 -4.6199489384889603e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1055 -5.8347097365185618e-04</internalNodes>
          <leafValues>
            -1.8856820464134216e-01 7.7347792685031891e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1056 -2.1759211085736752e-03</internalNodes>
          <leafValues>
            3.3067348599433899e-01 -4.0855869650840759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1057 -1.1984390439465642e-03</internalNodes>
          <leafValues>
            -2.1580339968204498e-01 6.8534582853317261e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1058 1.4474330237135291e-03</internalNodes>
          <leafValues>
            -5.8074928820133209e-02 2.3362369835376740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1059 5.1625841297209263e-04</internalNodes>
          <leafValues>
            7.5655579566955566e-02 -2.0956470072269440e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1060 -1.4388939598575234e-03</internalNodes>
          <leafValues>
            -3.0948141217231750e-01 5.8159999549388885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1061 -1.7495449865236878e-03</internalNodes>
          <leafValues>
            1.0236290097236633e-01 -1.5715239942073822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1062 1.6774939373135567e-02</internalNodes>
          <leafValues>
            2.3711699992418289e-02 -5.8594572544097900e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1063 -8.3265192806720734e-03</internalNodes>
          <leafValues>
            3.0943349003791809e-01 -4.8807561397552490e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1064 -4.4853150029666722e-05</internalNodes>
          <leafValues>
            1.0615509748458862e-01 -1.3089710474014282e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1065 5.9908269904553890e-03</internalNodes>
          <leafValues>
            8.0168873071670532e-02 -1.6817809641361237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1066 1.4110070187598467e-03</internalNodes>
          <leafValues>
            -6.9941587746143341e-02 2.2045080363750458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1067 4.1205998510122299e-02</internalNodes>
          <leafValues>
            3.1721431761980057e-02 -4.4176858663558960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1068 1.5044870087876916e-04</internalNodes>
          <leafValues>
            -1.2152300029993057e-01 1.1241420358419418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1069 -4.8399530351161957e-03</internalNodes>
          <leafValues>
            2.8244999051094055e-01 -5.1606610417366028e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1070 -1.0831269901245832e-03</internalNodes>
          <leafValues>
            -1.6978019475936890e-01 8.3731047809123993e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1071 -1.3483200222253799e-02</internalNodes>
          <leafValues>
            2.8269320726394653e-01 -5.2228599786758423e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1072 5.9854640858247876e-04</internalNodes>
          <leafValues>
            -1.3749149441719055e-01 1.2280890345573425e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1073 -6.4943352481350303e-04</internalNodes>
          <leafValues>
            -1.6931599378585815e-01 8.8171690702438354e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1074 -6.3191158697009087e-03</internalNodes>
          <leafValues>
            1.6245460510253906e-01 -8.6300060153007507e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1075 -2.5179239455610514e-03</internalNodes>
          <leafValues>
            -3.1853398680686951e-01 5.2688188850879669e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1076 -4.6924971044063568e-02</internalNodes>
          <leafValues>
            -6.5773141384124756e-01 2.0505079999566078e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1077 -9.6446421230211854e-04</internalNodes>
          <leafValues>
            -2.7256599068641663e-01 4.5441299676895142e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1078 1.5073099639266729e-03</internalNodes>
          <leafValues>
            -5.0479460507631302e-02 2.8486481308937073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1079 1.6149930655956268e-02</internalNodes>
          <leafValues>
            3.8769058883190155e-02 -3.6149570345878601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1080 1.9126510247588158e-02</internalNodes>
          <leafValues>
            -3.6233641207218170e-02 4.7573548555374146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1081 -1.2546279467642307e-03</internalNodes>
          <leafValues>
            1.1009909957647324e-01 -1.5554140508174896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1082 -1.4754529729543719e-05</internalNodes>
          <leafValues>
            9.6549153327941895e-02 -1.3947430253028870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1083 1.5680169686675072e-02</internalNodes>
          <leafValues>
            2.3214520886540413e-02 -5.7713180780410767e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1084 1.2293360196053982e-02</internalNodes>
          <leafValues>
            -5.7809889316558838e-02 2.3951390385627747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1085 -9.6596255898475647e-03</internalNodes>
          <leafValues>
            2.4098740518093109e-01 -6.5823532640933990e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1086 4.4940081425011158e-03</internalNodes>
          <leafValues>
            5.4532490670681000e-02 -3.1474688649177551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1087 1.1480580084025860e-02</internalNodes>
          <leafValues>
            1.7419299110770226e-02 -7.4722832441329956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1088 -6.5499639511108398e-01</internalNodes>
          <leafValues>
            -4.5483970642089844e-01 2.6187120005488396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1089 -1.5746919962111861e-04</internalNodes>
          <leafValues>
            8.4341458976268768e-02 -1.8240310251712799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1090 -1.0111900046467781e-03</internalNodes>
          <leafValues>
            -2.0862899720668793e-01 6.7676216363906860e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1091 1.8488839268684387e-02</internalNodes>
          <leafValues>
            -3.5499621182680130e-02 4.1342151165008545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1092 -3.8888910785317421e-04</internalNodes>
          <leafValues>
            1.5692460536956787e-01 -8.6299479007720947e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1093 -4.5315301977097988e-03</internalNodes>
          <leafValues>
            -4.3912211060523987e-01 3.4103620797395706e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1094 3.3536020666360855e-02</internalNodes>
          <leafValues>
            -3.2231528311967850e-02 4.7096571326255798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1095 2.0854349713772535e-03</internalNodes>
          <leafValues>
            -7.6001010835170746e-02 1.7373880743980408e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1096 -1.4060589819564484e-05</internalNodes>
          <leafValues>
            8.5960999131202698e-02 -1.6348780691623688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1097 4.2995680123567581e-02</internalNodes>
          <leafValues>
            2.2033119574189186e-02 -5.9274291992187500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1098 2.4928380735218525e-03</internalNodes>
          <leafValues>
            -6.3020773231983185e-02 2.1398860216140747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1099 1.4520809600071516e-05</internalNodes>
          <leafValues>
            -1.1218129843473434e-01 1.1997319757938385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1100 2.1152360364794731e-02</internalNodes>
          <leafValues>
            3.0270710587501526e-02 -4.4600808620452881e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1101 2.1028789342381060e-04</internalNodes>
          <leafValues>
            8.0384418368339539e-02 -1.7209020256996155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1102 1.0620340472087264e-03</internalNodes>
          <leafValues>
            -6.4051970839500427e-02 2.1304920315742493e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1103 -2.5768030900508165e-03</internalNodes>
          <leafValues>
            -5.2309602499008179e-01 2.6146469637751579e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1104 4.7555579803884029e-03</internalNodes>
          <leafValues>
            3.6213729530572891e-02 -3.4408730268478394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1105 -5.9062540531158447e-01</internalNodes>
          <leafValues>
            -9.1701269149780273e-01 1.3416379690170288e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1106 -9.7031831741333008e-02</internalNodes>
          <leafValues>
            4.8288398981094360e-01 -3.2344181090593338e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1107 1.4890159945935011e-03</internalNodes>
          <leafValues>
            4.0591750293970108e-02 -3.8898488879203796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1108 2.4702500086277723e-03</internalNodes>
          <leafValues>
            -6.3159219920635223e-02 2.1322609484195709e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1109 -2.9705299530178308e-03</internalNodes>
          <leafValues>
            1.4960889518260956e-01 -1.0181649774312973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1110 1.5555499494075775e-01</internalNodes>
          <leafValues>
            3.6674879491329193e-02 -3.5983988642692566e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1111 1.4113659970462322e-02</internalNodes>
          <leafValues>
            1.3834640383720398e-02 -8.7112957239151001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1112 -9.5594127196818590e-04</internalNodes>
          <leafValues>
            -2.2359329462051392e-01 5.5646751075983047e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>137</maxWeakCount>
      <stageThreshold>-1.4971179962158203e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1113 2.3068320006132126e-02</internalNodes>
          <leafValues>
            -3.0734539031982422e-01 2.5758111476898193e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1114 -1.1603030376136303e-02</internalNodes>
          <leafValues>
            1.7347939312458038e-01 -2.9917559027671814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1115 -1.0232869535684586e-03</internalNodes>
          <leafValues>
            1.9289019703865051e-01 -2.4926829338073730e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1116 1.2194960378110409e-02</internalNodes>
          <leafValues>
            8.7591417133808136e-02 -4.0853890776634216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1117 -1.2484550243243575e-03</internalNodes>
          <leafValues>
            1.6345569491386414e-01 -1.8811899423599243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1118 3.2145460136234760e-04</internalNodes>
          <leafValues>
            7.9135909676551819e-02 -3.7722501158714294e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1119 -7.9707789700478315e-04</internalNodes>
          <leafValues>
            -2.6377388834953308e-01 9.6936263144016266e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1120 7.0924922823905945e-02</internalNodes>
          <leafValues>
            -1.2538060545921326e-01 2.5267291069030762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1121 2.5408361107110977e-03</internalNodes>
          <leafValues>
            -1.3923250138759613e-01 1.4974319934844971e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1122 -6.9253891706466675e-04</internalNodes>
          <leafValues>
            -3.1363919377326965e-01 3.9419740438461304e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1123 2.5845640338957310e-03</internalNodes>
          <leafValues>
            -7.0067122578620911e-02 2.8096580505371094e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1124 -1.6803950071334839e-02</internalNodes>
          <leafValues>
            -4.6254080533981323e-01 3.6509469151496887e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1125 -2.1332600153982639e-03</internalNodes>
          <leafValues>
            2.2691309452056885e-01 -8.4447480738162994e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1126 -5.5397138930857182e-04</internalNodes>
          <leafValues>
            -2.0728160440921783e-01 1.0041700303554535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1127 -1.4573110092896968e-05</internalNodes>
          <leafValues>
            8.8534340262413025e-02 -2.0813420414924622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1128 8.0281507689505816e-04</internalNodes>
          <leafValues>
            -8.8521443307399750e-02 1.9553969800472260e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1129 3.6762449890375137e-03</internalNodes>
          <leafValues>
            -8.3966277539730072e-02 2.4232700467109680e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1130 -1.6549570136703551e-04</internalNodes>
          <leafValues>
            -1.9402000308036804e-01 1.0044509917497635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1131 5.5225789546966553e-03</internalNodes>
          <leafValues>
            4.6014141291379929e-02 -4.1095688939094543e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1132 1.1023939587175846e-03</internalNodes>
          <leafValues>
            -2.1053719520568848e-01 8.4169827401638031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1133 -2.1610360592603683e-02</internalNodes>
          <leafValues>
            -3.4724879264831543e-01 5.1196940243244171e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1134 -1.4869699953123927e-05</internalNodes>
          <leafValues>
            1.1187150329351425e-01 -1.6249230504035950e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1135 3.1727060675621033e-02</internalNodes>
          <leafValues>
            3.7546031177043915e-02 -4.5357111096382141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1136 -6.5588178113102913e-03</internalNodes>
          <leafValues>
            2.9756790399551392e-01 -6.1539310961961746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1137 3.7398359272629023e-03</internalNodes>
          <leafValues>
            -6.9362841546535492e-02 2.2881920635700226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1138 -2.1445790771394968e-03</internalNodes>
          <leafValues>
            -3.0691981315612793e-01 5.7085540145635605e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1139 1.4241340104490519e-03</internalNodes>
          <leafValues>
            4.7747720032930374e-02 -3.5141488909721375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1140 1.8902820302173495e-03</internalNodes>
          <leafValues>
            1.1250650137662888e-01 -1.5074999630451202e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1141 -6.4917900599539280e-03</internalNodes>
          <leafValues>
            2.8712779283523560e-01 -6.2573678791522980e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1142 -8.7750004604458809e-03</internalNodes>
          <leafValues>
            -5.4141241312026978e-01 2.9559530317783356e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1143 9.3647688627243042e-02</internalNodes>
          <leafValues>
            -5.6943789124488831e-02 2.9638379812240601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1144 -4.4028809497831389e-05</internalNodes>
          <leafValues>
            1.0726290196180344e-01 -1.5169329941272736e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1145 7.9690842540003359e-05</internalNodes>
          <leafValues>
            8.7704338133335114e-02 -1.8157640099525452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1146 -6.6510448232293129e-03</internalNodes>
          <leafValues>
            2.1250769495964050e-01 -7.8765399754047394e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1147 2.1358320116996765e-01</internalNodes>
          <leafValues>
            3.2704930752515793e-02 -4.9895349144935608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1148 -9.8035410046577454e-02</internalNodes>
          <leafValues>
            -6.3620072603225708e-01 2.4300750344991684e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1149 -3.6894609220325947e-03</internalNodes>
          <leafValues>
            -5.7873171567916870e-01 2.5343220680952072e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1150 4.7867568209767342e-03</internalNodes>
          <leafValues>
            -6.9719798862934113e-02 2.4641029536724091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1151 4.0250780875794590e-04</internalNodes>
          <leafValues>
            -1.1852599680423737e-01 1.7163689434528351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1152 -3.8258030544966459e-03</internalNodes>
          <leafValues>
            -3.1708711385726929e-01 5.2796650677919388e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1153 2.9255099434521981e-05</internalNodes>
          <leafValues>
            -1.2157870084047318e-01 1.2443509697914124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1154 -5.5969221284613013e-04</internalNodes>
          <leafValues>
            -2.3942449688911438e-01 6.1564020812511444e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1155 1.6149280127137899e-03</internalNodes>
          <leafValues>
            -8.9536681771278381e-02 1.9396179914474487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1156 -5.9165759012103081e-03</internalNodes>
          <leafValues>
            -6.0741347074508667e-01 2.4107500910758972e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1157 4.5592039823532104e-03</internalNodes>
          <leafValues>
            -5.4090119898319244e-02 2.8721129894256592e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1158 -5.1767788827419281e-02</internalNodes>
          <leafValues>
            -6.4853471517562866e-01 2.4329099804162979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1159 -1.0635569691658020e-02</internalNodes>
          <leafValues>
            3.2359760999679565e-01 -5.0231788307428360e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1160 2.5121110957115889e-04</internalNodes>
          <leafValues>
            9.5274448394775391e-02 -1.4859940111637115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1161 1.3107099803164601e-03</internalNodes>
          <leafValues>
            -1.1612690240144730e-01 1.2647250294685364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1162 -7.3629721999168396e-02</internalNodes>
          <leafValues>
            -6.2977832555770874e-01 2.4197410792112350e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1163 5.1864539273083210e-04</internalNodes>
          <leafValues>
            8.0843970179557800e-02 -1.8038350343704224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1164 -2.0541099365800619e-03</internalNodes>
          <leafValues>
            2.0690770447254181e-01 -7.1559637784957886e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1165 -7.2738518938422203e-03</internalNodes>
          <leafValues>
            -1.8049220740795135e-01 8.4618158638477325e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1166 -7.0418710820376873e-03</internalNodes>
          <leafValues>
            -5.5255848169326782e-01 2.4243000894784927e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1167 2.3678881116211414e-03</internalNodes>
          <leafValues>
            -7.4315063655376434e-02 2.2013199329376221e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1168 -4.1341409087181091e-03</internalNodes>
          <leafValues>
            -3.1461110711097717e-01 5.7645540684461594e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1169 5.9597631916403770e-03</internalNodes>
          <leafValues>
            2.1551210433244705e-02 -6.6399222612380981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1170 -1.4643320355389733e-05</internalNodes>
          <leafValues>
            1.0325399786233902e-01 -1.4378640055656433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1171 -8.0324069131165743e-04</internalNodes>
          <leafValues>
            -2.8026849031448364e-01 5.2175540477037430e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1172 -1.7860220745205879e-02</internalNodes>
          <leafValues>
            3.1547638773918152e-01 -4.7295480966567993e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1173 8.5229711839929223e-04</internalNodes>
          <leafValues>
            -1.0860790312290192e-01 1.6905729472637177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1174 8.8618341833353043e-03</internalNodes>
          <leafValues>
            2.0629420876502991e-02 -7.1686798334121704e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1175 4.1418620385229588e-03</internalNodes>
          <leafValues>
            3.1313210725784302e-02 -3.9753648638725281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1176 -9.6616581082344055e-02</internalNodes>
          <leafValues>
            4.2378899455070496e-01 -3.2291099429130554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1177 -8.4853649139404297e-02</internalNodes>
          <leafValues>
            -4.8360210657119751e-01 3.4420508891344070e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1178 -2.7399489656090736e-02</internalNodes>
          <leafValues>
            -2.8981518745422363e-01 4.6805508434772491e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1179 1.9653420895338058e-03</internalNodes>
          <leafValues>
            -7.6221130788326263e-02 1.8894240260124207e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1180 -9.0222749859094620e-03</internalNodes>
          <leafValues>
            -5.8255058526992798e-01 2.6038780808448792e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1181 1.7859010398387909e-01</internalNodes>
          <leafValues>
            1.4113079756498337e-02 -7.5876772403717041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1182 2.6170860510319471e-03</internalNodes>
          <leafValues>
            -4.2011409997940063e-02 3.4582638740539551e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1183 -1.8247140105813742e-03</internalNodes>
          <leafValues>
            -2.5125750899314880e-01 5.4113451391458511e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1184 1.0635840008035302e-03</internalNodes>
          <leafValues>
            -6.9988057017326355e-02 2.1111090481281281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1185 -8.5794121026992798e-02</internalNodes>
          <leafValues>
            -5.2950221300125122e-01 2.4234309792518616e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1186 -2.4844249710440636e-03</internalNodes>
          <leafValues>
            2.2798889875411987e-01 -5.7894941419363022e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1187 2.4517390411347151e-03</internalNodes>
          <leafValues>
            4.7758270055055618e-02 -2.9931840300559998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1188 7.2088139131665230e-03</internalNodes>
          <leafValues>
            8.9190460741519928e-02 -1.4663650095462799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1189 -6.0728411190211773e-03</internalNodes>
          <leafValues>
            2.9773110151290894e-01 -4.4187791645526886e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1190 2.9379719868302345e-02</internalNodes>
          <leafValues>
            1.8384920433163643e-02 -7.2799599170684814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1191 3.5265460610389709e-02</internalNodes>
          <leafValues>
            -4.0345128625631332e-02 3.4369349479675293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1192 8.0668088048696518e-04</internalNodes>
          <leafValues>
            -1.0171490162611008e-01 1.3324069976806641e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1193 -1.4964640140533447e-03</internalNodes>
          <leafValues>
            -2.3296439647674561e-01 5.9193279594182968e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1194 2.6136979460716248e-02</internalNodes>
          <leafValues>
            1.7993519082665443e-02 -7.3094600439071655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1195 1.8663259223103523e-02</internalNodes>
          <leafValues>
            1.4693800359964371e-02 -7.2105181217193604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1196 -5.0944439863087609e-05</internalNodes>
          <leafValues>
            9.8113812506198883e-02 -1.3487009704113007e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1197 -5.5268028518185019e-04</internalNodes>
          <leafValues>
            -1.1313900351524353e-01 1.1931320279836655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1198 5.4916120134294033e-03</internalNodes>
          <leafValues>
            -6.8996928632259369e-02 2.2312630712985992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1199 3.1243199482560158e-02</internalNodes>
          <leafValues>
            -3.2394438982009888e-02 3.9250150322914124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1200 2.7375440113246441e-03</internalNodes>
          <leafValues>
            3.6713510751724243e-02 -4.0632349252700806e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1201 9.0960890054702759e-02</internalNodes>
          <leafValues>
            2.7709199115633965e-02 -4.1612899303436279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1202 -4.2210621177218854e-04</internalNodes>
          <leafValues>
            -1.5993569791316986e-01 7.8440353274345398e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1203 -2.3689800873398781e-03</internalNodes>
          <leafValues>
            1.4372199773788452e-01 -9.0417243540287018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1204 4.5116269029676914e-03</internalNodes>
          <leafValues>
            -6.8068206310272217e-02 2.1011069416999817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1205 -1.4441140228882432e-03</internalNodes>
          <leafValues>
            -1.3376539945602417e-01 1.1816109716892242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1206 2.1477979607880116e-03</internalNodes>
          <leafValues>
            -9.8067082464694977e-02 1.7571650445461273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1207 2.2534599527716637e-02</internalNodes>
          <leafValues>
            5.3246740251779556e-02 -2.8085210919380188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1208 -1.6165290027856827e-02</internalNodes>
          <leafValues>
            2.6058629155158997e-01 -5.6349318474531174e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1209 1.3157909736037254e-02</internalNodes>
          <leafValues>
            4.4960599392652512e-02 -3.1084328889846802e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1210 -2.5218630209565163e-02</internalNodes>
          <leafValues>
            -1.2245389819145203e-01 1.1707650125026703e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1211 -1.0043029760709032e-04</internalNodes>
          <leafValues>
            6.2668606638908386e-02 -2.3665410280227661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1212 2.2884309291839600e-02</internalNodes>
          <leafValues>
            -5.6393388658761978e-02 2.6951891183853149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1213 -3.7653960753232241e-03</internalNodes>
          <leafValues>
            2.4265049397945404e-01 -6.0327839106321335e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1214 -1.2131360126659274e-03</internalNodes>
          <leafValues>
            -2.2581340372562408e-01 6.3866272568702698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1215 3.6897920072078705e-03</internalNodes>
          <leafValues>
            -7.5056307017803192e-02 1.7121140658855438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1216 3.9484380977228284e-04</internalNodes>
          <leafValues>
            7.2925560176372528e-02 -1.8006080389022827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1217 -2.8756330721080303e-03</internalNodes>
          <leafValues>
            2.3332679271697998e-01 -5.8312799781560898e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1218 -1.2939549982547760e-02</internalNodes>
          <leafValues>
            -5.9966820478439331e-01 2.4746209383010864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1219 4.8920139670372009e-03</internalNodes>
          <leafValues>
            -5.0808548927307129e-02 2.7142828702926636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1220 -6.3685458153486252e-03</internalNodes>
          <leafValues>
            -1.7759549617767334e-01 7.8720703721046448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1221 9.1700062155723572e-02</internalNodes>
          <leafValues>
            -2.4316219612956047e-02 5.6610620021820068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1222 -2.9075080528855324e-03</internalNodes>
          <leafValues>
            -5.3473442792892456e-01 2.6738349348306656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1223 -3.9782752282917500e-03</internalNodes>
          <leafValues>
            1.7898949980735779e-01 -7.3634162545204163e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1224 3.8189089391380548e-03</internalNodes>
          <leafValues>
            9.6640147268772125e-02 -1.2615419924259186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1225 -6.1400169506669044e-03</internalNodes>
          <leafValues>
            -2.8025910258293152e-01 4.8952069133520126e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1226 4.6048378571867943e-03</internalNodes>
          <leafValues>
            -3.5297919064760208e-02 3.6271721124649048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1227 6.9598153233528137e-02</internalNodes>
          <leafValues>
            2.8236450627446175e-02 -4.7523179650306702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1228 8.2954921526834369e-04</internalNodes>
          <leafValues>
            6.5010666847229004e-02 -1.9608500599861145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1229 1.0073450393974781e-02</internalNodes>
          <leafValues>
            2.4091430008411407e-02 -5.2702528238296509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1230 -4.9964170902967453e-02</internalNodes>
          <leafValues>
            2.7060431241989136e-01 -5.2939768880605698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1231 -2.3425720632076263e-02</internalNodes>
          <leafValues>
            -6.5538042783737183e-01 2.0399950444698334e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1232 4.5370758743956685e-04</internalNodes>
          <leafValues>
            -1.0145729780197144e-01 1.2575489282608032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1233 -9.4329239800572395e-04</internalNodes>
          <leafValues>
            -2.3677830398082733e-01 5.2147369831800461e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1234 -2.5503130163997412e-03</internalNodes>
          <leafValues>
            1.8695800006389618e-01 -6.4383536577224731e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1235 -2.1031149663031101e-03</internalNodes>
          <leafValues>
            -4.0381109714508057e-01 2.8763780370354652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1236 2.3942890111356974e-03</internalNodes>
          <leafValues>
            -5.8961909264326096e-02 2.0151209831237793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1237 3.4859919105656445e-04</internalNodes>
          <leafValues>
            -1.1594740301370621e-01 1.1559849977493286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1238 6.5279641421511769e-04</internalNodes>
          <leafValues>
            -9.6583247184753418e-02 1.4546130597591400e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1239 6.6208152566105127e-04</internalNodes>
          <leafValues>
            5.5666640400886536e-02 -2.3408170044422150e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1240 -1.1246719956398010e-01</internalNodes>
          <leafValues>
            -7.2129100561141968e-01 1.6700809821486473e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1241 2.4760260712355375e-03</internalNodes>
          <leafValues>
            -7.0752441883087158e-02 1.6832010447978973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1242 -8.7723489850759506e-03</internalNodes>
          <leafValues>
            -4.8666760325431824e-01 2.6006119325757027e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1243 2.8840279206633568e-02</internalNodes>
          <leafValues>
            3.3308699727058411e-02 -3.4549170732498169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1244 4.7115320921875536e-04</internalNodes>
          <leafValues>
            5.8610469102859497e-02 -2.1334120631217957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1245 -7.5157210230827332e-03</internalNodes>
          <leafValues>
            3.7866720557212830e-01 -3.6307640373706818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1246 -1.7479779489804059e-04</internalNodes>
          <leafValues>
            -1.8687920272350311e-01 7.0380441844463348e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1247 6.9826189428567886e-03</internalNodes>
          <leafValues>
            -7.5376212596893311e-02 1.8541449308395386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1248 -2.5053499266505241e-03</internalNodes>
          <leafValues>
            -4.7345471382141113e-01 2.6765290647745132e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1249 6.5240712137892842e-04</internalNodes>
          <leafValues>
            -1.1398679763078690e-01 1.1460109800100327e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>153</maxWeakCount>
      <stageThreshold>-1.5120370388031006e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1250 2.7968829497694969e-02</internalNodes>
          <leafValues>
            -2.4054290354251862e-01 3.3976718783378601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1251 4.7484100796282291e-03</internalNodes>
          <leafValues>
            -1.8598410487174988e-01 2.6523759961128235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1252 -9.6774380654096603e-03</internalNodes>
          <leafValues>
            1.3574579358100891e-01 -3.1734740734100342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1253 1.0649940231814981e-03</internalNodes>
          <leafValues>
            -5.0356131792068481e-01 7.0383183658123016e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1254 3.0151519458740950e-03</internalNodes>
          <leafValues>
            -1.7585769295692444e-01 1.6750140488147736e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1255 7.6821137918159366e-04</internalNodes>
          <leafValues>
            -2.3158560693264008e-01 1.2748460471630096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1256 -5.6622780859470367e-02</internalNodes>
          <leafValues>
            3.0103230476379395e-01 -1.1525429785251617e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1257 4.7889677807688713e-03</internalNodes>
          <leafValues>
            -6.8797349929809570e-02 3.5774651169776917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1258 3.7908130325376987e-03</internalNodes>
          <leafValues>
            1.1250580102205276e-01 -2.3389840126037598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1259 -3.6302749067544937e-03</internalNodes>
          <leafValues>
            -2.7425950765609741e-01 6.0180071741342545e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1260 1.4986160211265087e-02</internalNodes>
          <leafValues>
            5.8370150625705719e-02 -3.5088211297988892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1261 6.1338639352470636e-04</internalNodes>
          <leafValues>
            -1.0045500099658966e-01 1.8004140257835388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1262 1.7827099654823542e-03</internalNodes>
          <leafValues>
            -5.8504570275545120e-02 2.8165730834007263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1263 1.0279649868607521e-03</internalNodes>
          <leafValues>
            4.6049151569604874e-02 -4.1633561253547668e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1264 -1.4470520000031684e-05</internalNodes>
          <leafValues>
            9.7594477236270905e-02 -1.7005239427089691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1265 7.2919862577691674e-04</internalNodes>
          <leafValues>
            -8.9277692139148712e-02 1.9683800637722015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1266 -1.2752750189974904e-03</internalNodes>
          <leafValues>
            -2.1324349939823151e-01 7.7781319618225098e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1267 2.7510570362210274e-02</internalNodes>
          <leafValues>
            9.8059087991714478e-02 -1.8463979661464691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1268 3.9082998409867287e-03</internalNodes>
          <leafValues>
            -9.8240077495574951e-02 1.7902830243110657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1269 2.8285238659009337e-04</internalNodes>
          <leafValues>
            6.4882382750511169e-02 -2.5903809070587158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1270 5.8698928914964199e-03</internalNodes>
          <leafValues>
            -4.8436500132083893e-02 3.5584059357643127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1271 5.2106438670307398e-04</internalNodes>
          <leafValues>
            6.4200893044471741e-02 -2.4268729984760284e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1272 -3.8013618905097246e-03</internalNodes>
          <leafValues>
            3.1349530816078186e-01 -4.9372490495443344e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1273 -3.5830549895763397e-03</internalNodes>
          <leafValues>
            -1.9015640020370483e-01 8.5928887128829956e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1274 7.3326388373970985e-03</internalNodes>
          <leafValues>
            -8.7244078516960144e-02 1.8596029281616211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1275 6.8118958733975887e-04</internalNodes>
          <leafValues>
            9.0353183448314667e-02 -1.7380879819393158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1276 -2.4127468932420015e-03</internalNodes>
          <leafValues>
            2.6583871245384216e-01 -6.2018260359764099e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1277 4.4389287941157818e-03</internalNodes>
          <leafValues>
            3.8672439754009247e-02 -4.4039198756217957e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1278 2.9394390367087908e-05</internalNodes>
          <leafValues>
            -1.3116660714149475e-01 1.2389960139989853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1279 5.2613918669521809e-03</internalNodes>
          <leafValues>
            -5.4326139390468597e-02 3.1434679031372070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1280 2.3712380789220333e-03</internalNodes>
          <leafValues>
            3.5234931856393814e-02 -4.5936021208763123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1281 -2.4774149060249329e-03</internalNodes>
          <leafValues>
            -3.2579651474952698e-01 4.1676308959722519e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1282 5.1308068213984370e-04</internalNodes>
          <leafValues>
            -9.8032839596271515e-02 1.5209600329399109e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1283 -7.6761870877817273e-04</internalNodes>
          <leafValues>
            -2.0944289863109589e-01 6.9563657045364380e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1284 4.1551832109689713e-03</internalNodes>
          <leafValues>
            -5.9142418205738068e-02 2.4788859486579895e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1285 1.4315149746835232e-02</internalNodes>
          <leafValues>
            2.4713350459933281e-02 -6.2663692235946655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1286 8.9347898028790951e-04</internalNodes>
          <leafValues>
            -1.3387380540370941e-01 1.0626660287380219e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1287 -5.8425782481208444e-04</internalNodes>
          <leafValues>
            -2.1583810448646545e-01 6.7552872002124786e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1288 8.9712149929255247e-04</internalNodes>
          <leafValues>
            -1.5998089313507080e-01 9.6859596669673920e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1289 -4.4576660729944706e-03</internalNodes>
          <leafValues>
            -4.6839779615402222e-01 3.4481108188629150e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1290 1.6316650435328484e-02</internalNodes>
          <leafValues>
            1.6176480799913406e-02 -7.6990699768066406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1291 -1.9581869710236788e-03</internalNodes>
          <leafValues>
            2.3423190414905548e-01 -6.3605003058910370e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1292 2.9628631472587585e-01</internalNodes>
          <leafValues>
            3.8007281720638275e-02 -3.8991358876228333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1293 -9.1676972806453705e-04</internalNodes>
          <leafValues>
            1.2086489796638489e-01 -1.0912480205297470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1294 -2.5543299852870405e-04</internalNodes>
          <leafValues>
            -1.8755780160427094e-01 7.1104221045970917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1295 8.2945115864276886e-03</internalNodes>
          <leafValues>
            -3.9912570267915726e-02 3.3551681041717529e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1296 -5.8387689292430878e-02</internalNodes>
          <leafValues>
            -3.3475118875503540e-01 4.1011139750480652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1297 1.0927469702437520e-03</internalNodes>
          <leafValues>
            -8.3243489265441895e-02 1.6046769917011261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1298 1.0653319768607616e-03</internalNodes>
          <leafValues>
            -1.1920040100812912e-01 1.0561779886484146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1299 -3.5323720425367355e-02</internalNodes>
          <leafValues>
            2.8399449586868286e-01 -4.7650910913944244e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1300 6.7976478021591902e-04</internalNodes>
          <leafValues>
            5.9223521500825882e-02 -2.2741270065307617e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1301 -2.4810519069433212e-02</internalNodes>
          <leafValues>
            -6.5788549184799194e-01 1.8828939646482468e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1302 4.5880349352955818e-03</internalNodes>
          <leafValues>
            -5.0799869000911713e-02 2.6886260509490967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1303 3.9034360088407993e-03</internalNodes>
          <leafValues>
            -5.9183020144701004e-02 2.2644530236721039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1304 1.2360659986734390e-01</internalNodes>
          <leafValues>
            2.2052299231290817e-02 -6.7844098806381226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1305 -3.7856408744119108e-04</internalNodes>
          <leafValues>
            -2.1715499460697174e-01 5.7522300630807877e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1306 2.8562229126691818e-02</internalNodes>
          <leafValues>
            -3.4095268696546555e-02 4.2474791407585144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1307 2.2348840720951557e-03</internalNodes>
          <leafValues>
            -3.5655528306961060e-02 3.5050040483474731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1308 1.9211059436202049e-02</internalNodes>
          <leafValues>
            2.5078350678086281e-02 -5.9314918518066406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1309 1.5611639618873596e-01</internalNodes>
          <leafValues>
            2.3612640798091888e-02 -4.8740550875663757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1310 -1.2261980446055532e-03</internalNodes>
          <leafValues>
            -3.0421718955039978e-01 3.9526391774415970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1311 3.6561759188771248e-03</internalNodes>
          <leafValues>
            -7.7627539634704590e-02 2.0262609422206879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1312 1.1567790061235428e-03</internalNodes>
          <leafValues>
            5.5682398378849030e-02 -2.4368490278720856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1313 6.2764538452029228e-03</internalNodes>
          <leafValues>
            -6.4452603459358215e-02 2.1183019876480103e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1314 1.2091239914298058e-02</internalNodes>
          <leafValues>
            2.0667979493737221e-02 -6.2231677770614624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1315 3.7568950210697949e-04</internalNodes>
          <leafValues>
            7.3670476675033569e-02 -1.7809109389781952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1316 3.8157668896019459e-03</internalNodes>
          <leafValues>
            3.3845711499452591e-02 -3.6262959241867065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1317 -1.3252210337668657e-03</internalNodes>
          <leafValues>
            1.4732490479946136e-01 -8.1727422773838043e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1318 2.1575710270553827e-03</internalNodes>
          <leafValues>
            -6.8624198436737061e-02 1.7562319338321686e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1319 -6.4548188820481300e-03</internalNodes>
          <leafValues>
            -5.8159267902374268e-01 2.3020049557089806e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1320 -8.1042833626270294e-03</internalNodes>
          <leafValues>
            -3.5549208521842957e-01 3.5372331738471985e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1321 1.6489460540469736e-04</internalNodes>
          <leafValues>
            7.4472688138484955e-02 -1.5718360245227814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1322 -1.9494029693305492e-03</internalNodes>
          <leafValues>
            3.5157081484794617e-01 -3.6213818937540054e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1323 -1.5267659910023212e-04</internalNodes>
          <leafValues>
            -1.4115719497203827e-01 8.4802761673927307e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1324 2.3890420794487000e-02</internalNodes>
          <leafValues>
            1.9317669793963432e-02 -6.3186031579971313e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1325 -4.4950367882847786e-03</internalNodes>
          <leafValues>
            2.1254129707813263e-01 -5.9143088757991791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1326 2.8725271113216877e-03</internalNodes>
          <leafValues>
            3.2794039696455002e-02 -3.9505231380462646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1327 2.0885460544377565e-03</internalNodes>
          <leafValues>
            -8.5443787276744843e-02 1.4347669482231140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1328 -4.4343829154968262e-01</internalNodes>
          <leafValues>
            -4.0052318572998047e-01 2.9428049921989441e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1329 2.0199170336127281e-02</internalNodes>
          <leafValues>
            4.0000550448894501e-02 -3.1763339042663574e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1330 1.4570879749953747e-02</internalNodes>
          <leafValues>
            1.3662800192832947e-02 -8.6441951990127563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1331 -3.8080150261521339e-03</internalNodes>
          <leafValues>
            4.0930721163749695e-01 -3.3838968724012375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1332 1.0009920224547386e-03</internalNodes>
          <leafValues>
            -8.2600250840187073e-02 1.3928790390491486e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1333 1.1500980472192168e-03</internalNodes>
          <leafValues>
            6.9677546620368958e-02 -1.7433060705661774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1334 3.4720861003734171e-04</internalNodes>
          <leafValues>
            6.6659383475780487e-02 -1.7403809726238251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1335 2.7565560303628445e-03</internalNodes>
          <leafValues>
            -2.9285680502653122e-02 4.0243569016456604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1336 -2.4124220013618469e-02</internalNodes>
          <leafValues>
            -3.2424208521842957e-01 3.7330508232116699e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1337 -1.3989120721817017e-01</internalNodes>
          <leafValues>
            -6.5967488288879395e-01 1.7929619178175926e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1338 3.0997680500149727e-02</internalNodes>
          <leafValues>
            1.4100589789450169e-02 -6.9532638788223267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1339 4.6191760338842869e-04</internalNodes>
          <leafValues>
            -6.7944146692752838e-02 1.8066139519214630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1340 3.4264490008354187e-02</internalNodes>
          <leafValues>
            2.2298639640212059e-02 -5.8638918399810791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1341 3.9756381884217262e-03</internalNodes>
          <leafValues>
            -4.1803721338510513e-02 3.1669101119041443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1342 -3.4192908788099885e-04</internalNodes>
          <leafValues>
            -1.5810790657997131e-01 7.7484056353569031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1343 7.1672953665256500e-02</internalNodes>
          <leafValues>
            -2.3302769288420677e-02 5.2465027570724487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1344 7.1812322130426764e-04</internalNodes>
          <leafValues>
            4.8268780112266541e-02 -2.7771729230880737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1345 -1.8881190335378051e-03</internalNodes>
          <leafValues>
            8.3184987306594849e-02 -1.4802010357379913e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1346 -1.2498029973357916e-03</internalNodes>
          <leafValues>
            2.5329118967056274e-01 -4.9769390374422073e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1347 -1.2756100296974182e-01</internalNodes>
          <leafValues>
            -6.7970567941665649e-01 2.0871700718998909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1348 -1.4621549780713394e-05</internalNodes>
          <leafValues>
            7.9338513314723969e-02 -1.5043739974498749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1349 3.5788679961115122e-03</internalNodes>
          <leafValues>
            -5.5469110608100891e-02 2.4075509607791901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1350 9.4902152195572853e-03</internalNodes>
          <leafValues>
            2.8637239709496498e-02 -5.3680288791656494e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1351 1.0283050127327442e-02</internalNodes>
          <leafValues>
            1.1550529859960079e-02 -7.7501267194747925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1352 -4.2507290840148926e-02</internalNodes>
          <leafValues>
            -8.8770490884780884e-01 9.7261751070618629e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1353 3.6155930138193071e-04</internalNodes>
          <leafValues>
            6.4407013356685638e-02 -1.7109510302543640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1354 -3.4245628863573074e-02</internalNodes>
          <leafValues>
            2.4231609702110291e-01 -4.7188870608806610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1355 -1.2806710600852966e-01</internalNodes>
          <leafValues>
            -5.4869401454925537e-01 2.1854300051927567e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1356 5.3918339312076569e-02</internalNodes>
          <leafValues>
            -2.5415059179067612e-02 4.8263218998908997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1357 -3.7711810320615768e-02</internalNodes>
          <leafValues>
            1.4176939427852631e-01 -8.8871710002422333e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1358 -2.8310909867286682e-01</internalNodes>
          <leafValues>
            -6.4925712347030640e-01 2.0563820376992226e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1359 -1.1926019564270973e-02</internalNodes>
          <leafValues>
            -2.1756759285926819e-01 5.1851660013198853e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1360 3.7750680348835886e-04</internalNodes>
          <leafValues>
            7.2340622544288635e-02 -1.6360169649124146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1361 1.5865910798311234e-02</internalNodes>
          <leafValues>
            -7.9940237104892731e-02 1.6453659534454346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1362 7.1175709366798401e-02</internalNodes>
          <leafValues>
            3.1589020043611526e-02 -4.1988191008567810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1363 5.8520520105957985e-03</internalNodes>
          <leafValues>
            2.3279080167412758e-02 -4.8604270815849304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1364 -1.3924130471423268e-03</internalNodes>
          <leafValues>
            1.6908380389213562e-01 -7.3783926665782928e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1365 -1.8412459758110344e-04</internalNodes>
          <leafValues>
            1.2232059985399246e-01 -1.0313989967107773e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1366 2.2130980505608022e-04</internalNodes>
          <leafValues>
            -8.1976376473903656e-02 1.6332870721817017e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1367 2.0723740453831851e-04</internalNodes>
          <leafValues>
            9.2730201780796051e-02 -1.3733580708503723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1368 -3.8736319402232766e-04</internalNodes>
          <leafValues>
            -2.0004619657993317e-01 8.4838382899761200e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1369 3.2468559220433235e-03</internalNodes>
          <leafValues>
            -5.6439258158206940e-02 2.2364979982376099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1370 9.3086768174543977e-04</internalNodes>
          <leafValues>
            3.1926579773426056e-02 -3.9701279997825623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1371 1.0306099429726601e-03</internalNodes>
          <leafValues>
            -6.0154888778924942e-02 2.0189760625362396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1372 -7.6027261093258858e-04</internalNodes>
          <leafValues>
            1.4901119470596313e-01 -9.9665373563766479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1373 -4.0442569297738373e-04</internalNodes>
          <leafValues>
            -1.9113409519195557e-01 7.4125148355960846e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1374 -4.7783120535314083e-03</internalNodes>
          <leafValues>
            -3.5730269551277161e-01 3.6531679332256317e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1375 -7.7672587940469384e-04</internalNodes>
          <leafValues>
            1.0242869704961777e-01 -1.2974999845027924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1376 -5.7417969219386578e-03</internalNodes>
          <leafValues>
            -1.6698950529098511e-01 7.0111282169818878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1377 -1.0879320092499256e-02</internalNodes>
          <leafValues>
            4.4120571017265320e-01 -2.9255589470267296e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1378 6.4163492061197758e-04</internalNodes>
          <leafValues>
            -1.1195279657840729e-01 1.0681179910898209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1379 1.8341830000281334e-02</internalNodes>
          <leafValues>
            1.6387680172920227e-01 -8.0189116299152374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1380 -1.5051739756017923e-03</internalNodes>
          <leafValues>
            -2.2313259541988373e-01 6.1541710048913956e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1381 4.4345208443701267e-03</internalNodes>
          <leafValues>
            -6.6646136343479156e-02 2.2299060225486755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1382 -1.4749550246051513e-05</internalNodes>
          <leafValues>
            1.1597889661788940e-01 -1.0377810150384903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1383 -2.6539659593254328e-03</internalNodes>
          <leafValues>
            1.3116030395030975e-01 -8.6488783359527588e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1384 2.7743550017476082e-03</internalNodes>
          <leafValues>
            4.1064068675041199e-02 -3.1225061416625977e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1385 1.1590829817578197e-03</internalNodes>
          <leafValues>
            6.4309477806091309e-02 -1.7413079738616943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1386 9.2315068468451500e-04</internalNodes>
          <leafValues>
            -8.2974001765251160e-02 1.4439080655574799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1387 -8.2323597744107246e-03</internalNodes>
          <leafValues>
            3.0380389094352722e-01 -4.1229110211133957e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1388 3.5314110573381186e-03</internalNodes>
          <leafValues>
            3.9511259645223618e-02 -3.3097168803215027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1389 5.7490761391818523e-03</internalNodes>
          <leafValues>
            1.9821660593152046e-02 -5.8780592679977417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1390 7.8584970906376839e-03</internalNodes>
          <leafValues>
            -4.9952238798141479e-02 2.7249589562416077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1391 -1.4245980310079176e-05</internalNodes>
          <leafValues>
            8.8010340929031372e-02 -1.3228349387645721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1392 6.9364177761599422e-04</internalNodes>
          <leafValues>
            -6.7391887307167053e-02 1.7463630437850952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1393 -2.9837749898433685e-02</internalNodes>
          <leafValues>
            -5.1709812879562378e-01 2.4871410802006721e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1394 7.1383598260581493e-03</internalNodes>
          <leafValues>
            6.7430503666400909e-02 -1.9037249684333801e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1395 1.7582569271326065e-02</internalNodes>
          <leafValues>
            -3.6622371524572372e-02 3.5335469245910645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1396 -1.2527840444818139e-03</internalNodes>
          <leafValues>
            -2.1730649471282959e-01 6.1200018972158432e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1397 7.4575009057298303e-04</internalNodes>
          <leafValues>
            -6.4467661082744598e-02 1.9775040447711945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1398 -7.2683871258050203e-04</internalNodes>
          <leafValues>
            -1.7233370244503021e-01 7.1719951927661896e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1399 2.6301289908587933e-03</internalNodes>
          <leafValues>
            -3.9274338632822037e-02 3.3066290616989136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1400 -1.4553769688063767e-05</internalNodes>
          <leafValues>
            7.9698577523231506e-02 -1.7852419614791870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1401 -4.5518940896727145e-04</internalNodes>
          <leafValues>
            -1.6662250459194183e-01 7.5660362839698792e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1402 -4.0261688991449773e-04</internalNodes>
          <leafValues>
            -1.4214369654655457e-01 8.1017293035984039e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>161</maxWeakCount>
      <stageThreshold>-1.4741109609603882e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1403 -8.3439666777849197e-03</internalNodes>
          <leafValues>
            3.1942158937454224e-01 -2.6766449213027954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1404 7.8073277836665511e-04</internalNodes>
          <leafValues>
            -3.4852638840675354e-01 1.3628880679607391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1405 8.6505862418562174e-04</internalNodes>
          <leafValues>
            -2.5323680043220520e-01 1.7417639493942261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1406 -2.0879819930996746e-04</internalNodes>
          <leafValues>
            8.8503703474998474e-02 -3.6038509011268616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1407 -7.4667241424322128e-03</internalNodes>
          <leafValues>
            1.6120630502700806e-01 -1.7366449534893036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1408 -6.9383758818730712e-04</internalNodes>
          <leafValues>
            9.6873007714748383e-02 -2.6793479919433594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1409 -4.7926991101121530e-05</internalNodes>
          <leafValues>
            9.1756246984004974e-02 -2.6212221384048462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1410 -1.5861799474805593e-03</internalNodes>
          <leafValues>
            -6.1400872468948364e-01 -7.4168378487229347e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1411 4.4573731429409236e-05</internalNodes>
          <leafValues>
            -1.4841860532760620e-01 1.3855740427970886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1412 5.0104141701012850e-04</internalNodes>
          <leafValues>
            5.9088941663503647e-02 -2.9596069455146790e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1413 -4.7243628650903702e-03</internalNodes>
          <leafValues>
            1.7092029750347137e-01 -1.0624700039625168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1414 3.9171050302684307e-03</internalNodes>
          <leafValues>
            8.8605202734470367e-02 -2.2775200009346008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1415 8.8675727602094412e-04</internalNodes>
          <leafValues>
            -1.6839639842510223e-01 1.1958680301904678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1416 -4.2634559795260429e-03</internalNodes>
          <leafValues>
            -3.3663240075111389e-01 4.7266270965337753e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1417 6.8006501533091068e-03</internalNodes>
          <leafValues>
            -5.9237081557512283e-02 3.1675300002098083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1418 -1.3168989680707455e-02</internalNodes>
          <leafValues>
            3.7162569165229797e-01 -4.2714890092611313e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1419 7.3881301796063781e-04</internalNodes>
          <leafValues>
            5.9158101677894592e-02 -3.0953711271286011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1420 1.7939460230991244e-03</internalNodes>
          <leafValues>
            -8.4615282714366913e-02 2.0452530682086945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1421 1.6819390002638102e-03</internalNodes>
          <leafValues>
            -8.6703762412071228e-02 2.0580549538135529e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1422 -2.5033599231392145e-03</internalNodes>
          <leafValues>
            -4.3473190069198608e-01 3.8707830011844635e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1423 3.3658559550531209e-04</internalNodes>
          <leafValues>
            -1.0717310011386871e-01 1.5238380432128906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1424 1.3037879951298237e-02</internalNodes>
          <leafValues>
            4.4682659208774567e-02 -4.0395650267601013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1425 1.3743729505222291e-04</internalNodes>
          <leafValues>
            -2.1432510018348694e-01 6.8643413484096527e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1426 3.7178888916969299e-01</internalNodes>
          <leafValues>
            3.4502930939197540e-02 -4.5998379588127136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1427 -7.1649150922894478e-03</internalNodes>
          <leafValues>
            2.6640880107879639e-01 -5.4557949304580688e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1428 -7.1985478280112147e-04</internalNodes>
          <leafValues>
            -1.4415690302848816e-01 9.8254486918449402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1429 1.6854539513587952e-02</internalNodes>
          <leafValues>
            2.8428679332137108e-02 -4.5227599143981934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1430 1.3624729588627815e-02</internalNodes>
          <leafValues>
            -6.0474298894405365e-02 2.2715990245342255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1431 1.3620140030980110e-02</internalNodes>
          <leafValues>
            7.9177603125572205e-02 -1.8104650080204010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1432 -4.4976719655096531e-03</internalNodes>
          <leafValues>
            2.1300099790096283e-01 -7.1392573416233063e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1433 7.1611418388783932e-04</internalNodes>
          <leafValues>
            -9.4237379729747772e-02 1.5830449759960175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1434 7.0651061832904816e-04</internalNodes>
          <leafValues>
            4.8840671777725220e-02 -2.9152449965476990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1435 -3.1002271175384521e-01</internalNodes>
          <leafValues>
            -3.8511890172958374e-01 3.4369651228189468e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1436 4.3721711263060570e-03</internalNodes>
          <leafValues>
            -4.6880301088094711e-02 2.9952910542488098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1437 -1.4383009634912014e-02</internalNodes>
          <leafValues>
            -4.5463728904724121e-01 3.4184519201517105e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1438 -3.7763800937682390e-03</internalNodes>
          <leafValues>
            -5.6709027290344238e-01 2.1684719249606133e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1439 -3.4393940586596727e-03</internalNodes>
          <leafValues>
            2.8183689713478088e-01 -5.2640009671449661e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1440 -3.5846829414367676e-03</internalNodes>
          <leafValues>
            -2.9227399826049805e-01 5.2231520414352417e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1441 3.6200750619173050e-03</internalNodes>
          <leafValues>
            -5.3378768265247345e-02 2.6364138722419739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1442 7.6435408554971218e-03</internalNodes>
          <leafValues>
            3.6897629499435425e-02 -3.9242339134216309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1443 3.5417820326983929e-03</internalNodes>
          <leafValues>
            3.5689998418092728e-02 -3.5601079463958740e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1444 -2.4041049182415009e-03</internalNodes>
          <leafValues>
            1.6313059628009796e-01 -8.9239962399005890e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1445 6.5479031763970852e-03</internalNodes>
          <leafValues>
            3.6708708852529526e-02 -3.4187689423561096e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1446 -1.2350000441074371e-02</internalNodes>
          <leafValues>
            2.6157799363136292e-01 -5.2475821226835251e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1447 1.4726500012329780e-05</internalNodes>
          <leafValues>
            -1.7869140207767487e-01 7.7807463705539703e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1448 -2.1563619375228882e-02</internalNodes>
          <leafValues>
            -6.3926118612289429e-01 1.9050199538469315e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1449 5.0762481987476349e-03</internalNodes>
          <leafValues>
            -5.1665481179952621e-02 2.9126250743865967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1450 -5.9531949460506439e-02</internalNodes>
          <leafValues>
            -7.5291550159454346e-01 2.0238230004906654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1451 -1.6808489337563515e-02</internalNodes>
          <leafValues>
            -4.2833268642425537e-01 2.5997729972004890e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1452 3.4431689418852329e-03</internalNodes>
          <leafValues>
            -5.4912570863962173e-02 2.4233500659465790e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1453 -1.0451589478179812e-03</internalNodes>
          <leafValues>
            -2.6243540644645691e-01 4.5748569071292877e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1454 -4.8333409358747303e-04</internalNodes>
          <leafValues>
            8.9791953563690186e-02 -1.2892110645771027e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1455 -4.7575961798429489e-03</internalNodes>
          <leafValues>
            -3.1868740916252136e-01 3.6020528525114059e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1456 -1.0407149791717529e-01</internalNodes>
          <leafValues>
            5.1398742198944092e-01 -2.3598119616508484e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1457 9.6292654052376747e-03</internalNodes>
          <leafValues>
            -4.7965578734874725e-02 2.1790429949760437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1458 5.9226430021226406e-03</internalNodes>
          <leafValues>
            6.4275130629539490e-02 -1.8210859596729279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1459 1.6943799331784248e-02</internalNodes>
          <leafValues>
            -3.7509348243474960e-02 3.1458830833435059e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1460 -6.5468349494040012e-03</internalNodes>
          <leafValues>
            -1.5812429785728455e-01 9.0520747005939484e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1461 9.4754863530397415e-03</internalNodes>
          <leafValues>
            4.8995878547430038e-02 -2.7853849530220032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1462 -4.9254479818046093e-03</internalNodes>
          <leafValues>
            3.1902191042900085e-01 -4.5609470456838608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1463 -9.4199541490525007e-04</internalNodes>
          <leafValues>
            -1.6472989320755005e-01 7.3966227471828461e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1464 7.0046652108430862e-03</internalNodes>
          <leafValues>
            -3.6342341452836990e-02 3.3846628665924072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1465 -9.1483298456296325e-04</internalNodes>
          <leafValues>
            1.0460989922285080e-01 -1.1206439882516861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1466 -1.8404760339763016e-04</internalNodes>
          <leafValues>
            1.4215709269046783e-01 -8.7627373635768890e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1467 -3.1692520133219659e-04</internalNodes>
          <leafValues>
            -1.6067850589752197e-01 7.0096842944622040e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1468 2.3108009248971939e-02</internalNodes>
          <leafValues>
            -5.3784500807523727e-02 2.0780019462108612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1469 6.3212551176548004e-03</internalNodes>
          <leafValues>
            2.9342239722609520e-02 -3.8378500938415527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1470 7.3698158375918865e-03</internalNodes>
          <leafValues>
            -4.1625689715147018e-02 2.6526549458503723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1471 3.3730969298630953e-03</internalNodes>
          <leafValues>
            3.7753321230411530e-02 -3.0138298869132996e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1472 -6.4016957767307758e-03</internalNodes>
          <leafValues>
            2.1839860081672668e-01 -5.4551340639591217e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1473 1.3553920201957226e-02</internalNodes>
          <leafValues>
            2.8121260926127434e-02 -4.3601170182228088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1474 -6.7636291496455669e-03</internalNodes>
          <leafValues>
            -1.6322250664234161e-01 6.7339658737182617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1475 -1.3078070478513837e-03</internalNodes>
          <leafValues>
            1.2315399944782257e-01 -1.0096319764852524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1476 -7.6282368972897530e-03</internalNodes>
          <leafValues>
            2.5165349245071411e-01 -5.0460711121559143e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1477 7.9994397237896919e-03</internalNodes>
          <leafValues>
            7.3020651936531067e-02 -1.8877799808979034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1478 -3.1321209389716387e-03</internalNodes>
          <leafValues>
            2.7653199434280396e-01 -4.3276838958263397e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1479 -4.0931310504674911e-02</internalNodes>
          <leafValues>
            -6.5518248081207275e-01 1.8600920215249062e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1480 7.0344978012144566e-03</internalNodes>
          <leafValues>
            2.1914770826697350e-02 -4.8595818877220154e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1481 -2.5299859698861837e-03</internalNodes>
          <leafValues>
            1.4030769467353821e-01 -8.0566473305225372e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1482 3.8867890834808350e-03</internalNodes>
          <leafValues>
            -8.9075699448585510e-02 1.6832409799098969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1483 3.8210590719245374e-04</internalNodes>
          <leafValues>
            6.5200872719287872e-02 -1.8599529564380646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1484 1.0954789817333221e-01</internalNodes>
          <leafValues>
            1.5036020427942276e-02 -8.6908358335494995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1485 -1.4177490083966404e-04</internalNodes>
          <leafValues>
            -1.4669269323348999e-01 7.9050153493881226e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1486 2.0990408957004547e-03</internalNodes>
          <leafValues>
            -4.6489678323268890e-02 2.3045249283313751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1487 -2.3089480237103999e-04</internalNodes>
          <leafValues>
            -1.6784009337425232e-01 6.9773100316524506e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1488 -4.3103471398353577e-04</internalNodes>
          <leafValues>
            8.1758759915828705e-02 -1.2939240038394928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1489 -2.9572288622148335e-04</internalNodes>
          <leafValues>
            -1.9068230688571930e-01 5.8420080691576004e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1490 -4.0046018548309803e-03</internalNodes>
          <leafValues>
            1.2948529422283173e-01 -8.1599622964859009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1491 1.4935520084691234e-05</internalNodes>
          <leafValues>
            -1.3364720344543457e-01 9.8664022982120514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1492 5.7824450777843595e-04</internalNodes>
          <leafValues>
            5.9095639735460281e-02 -1.8318089842796326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1493 1.3251320458948612e-02</internalNodes>
          <leafValues>
            -7.1488671004772186e-02 1.5635989606380463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1494 7.1273561843554489e-06</internalNodes>
          <leafValues>
            -1.2283089756965637e-01 9.7752511501312256e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1495 1.4193489914759994e-03</internalNodes>
          <leafValues>
            -8.1696748733520508e-02 1.3701570034027100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1496 -8.0165416002273560e-03</internalNodes>
          <leafValues>
            2.4697229266166687e-01 -5.6527040898799896e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1497 -2.3803471121937037e-03</internalNodes>
          <leafValues>
            -3.7901589274406433e-01 3.4532550722360611e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1498 -4.8633730039000511e-03</internalNodes>
          <leafValues>
            6.5441012382507324e-01 -1.9296199083328247e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1499 -1.4388219824468251e-05</internalNodes>
          <leafValues>
            7.5101882219314575e-02 -1.4394460618495941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1500 1.4798780284763779e-05</internalNodes>
          <leafValues>
            -1.0807389765977859e-01 9.6213810145854950e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1501 2.4176139384508133e-02</internalNodes>
          <leafValues>
            2.6983680203557014e-02 -4.0708479285240173e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1502 -3.9851912297308445e-03</internalNodes>
          <leafValues>
            2.1786700189113617e-01 -5.4170310497283936e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1503 -2.5377580896019936e-03</internalNodes>
          <leafValues>
            -1.5314599871635437e-01 8.8059239089488983e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1504 2.1663319785147905e-03</internalNodes>
          <leafValues>
            1.0252720117568970e-01 -1.2039250135421753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1505 3.5593929351307452e-04</internalNodes>
          <leafValues>
            -8.2267768681049347e-02 1.3228890299797058e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1506 1.1394560569897294e-03</internalNodes>
          <leafValues>
            -8.6393490433692932e-02 1.5693899989128113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1507 5.5563818663358688e-02</internalNodes>
          <leafValues>
            1.7108110710978508e-02 -7.0473742485046387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1508 5.5514591932296753e-01</internalNodes>
          <leafValues>
            1.3345389626920223e-02 -6.9916892051696777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1509 -4.6235490590333939e-03</internalNodes>
          <leafValues>
            -2.3983679711818695e-01 3.9515350013971329e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1510 -4.5803869143128395e-03</internalNodes>
          <leafValues>
            4.2900869250297546e-01 -2.6430539786815643e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1511 7.0851319469511509e-03</internalNodes>
          <leafValues>
            1.1231079697608948e-01 -1.0711509734392166e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1512 -4.0524810901843011e-04</internalNodes>
          <leafValues>
            -2.5740951299667358e-01 4.6670019626617432e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1513 -4.9121538177132607e-03</internalNodes>
          <leafValues>
            2.7129280567169189e-01 -4.3966241180896759e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1514 -1.9348099827766418e-02</internalNodes>
          <leafValues>
            -4.0643858909606934e-01 2.9176769778132439e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1515 -1.3842330081388354e-03</internalNodes>
          <leafValues>
            2.3537209630012512e-01 -5.0227548927068710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1516 6.2752598896622658e-03</internalNodes>
          <leafValues>
            2.8113570064306259e-02 -3.9913201332092285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1517 1.4853129869152326e-05</internalNodes>
          <leafValues>
            -1.0750629752874374e-01 1.0206390172243118e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1518 -1.1780710192397237e-03</internalNodes>
          <leafValues>
            1.8112790584564209e-01 -5.8998040854930878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1519 -3.2166391611099243e-02</internalNodes>
          <leafValues>
            -9.8135101795196533e-01 1.1817139573395252e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1520 2.8749080374836922e-03</internalNodes>
          <leafValues>
            5.0774369388818741e-02 -2.0650039613246918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1521 -3.5098160151392221e-03</internalNodes>
          <leafValues>
            1.4354039728641510e-01 -7.8006736934185028e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1522 -7.2203627787530422e-03</internalNodes>
          <leafValues>
            2.3853950202465057e-01 -4.6176180243492126e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1523 2.0837699994444847e-03</internalNodes>
          <leafValues>
            2.2801460698246956e-02 -5.0945621728897095e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1524 3.6175400018692017e-02</internalNodes>
          <leafValues>
            1.4734740369021893e-02 -6.1349362134933472e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1525 7.5545758008956909e-03</internalNodes>
          <leafValues>
            1.6166130080819130e-02 -5.8863008022308350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1526 -2.6058950461447239e-03</internalNodes>
          <leafValues>
            3.6436009407043457e-01 -3.4624300897121429e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1527 6.4669351559132338e-04</internalNodes>
          <leafValues>
            6.3444733619689941e-02 -1.8953520059585571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1528 -3.1747641041874886e-03</internalNodes>
          <leafValues>
            4.2877858877182007e-01 -2.6968790218234062e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1529 -2.3839730769395828e-02</internalNodes>
          <leafValues>
            -3.6871370673179626e-01 3.3688500523567200e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1530 1.1973649961873889e-03</internalNodes>
          <leafValues>
            -6.2898509204387665e-02 1.9179169833660126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1531 4.4593929487746209e-05</internalNodes>
          <leafValues>
            -1.1022660136222839e-01 1.2159959971904755e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1532 9.1575905680656433e-03</internalNodes>
          <leafValues>
            2.5353889912366867e-02 -4.9928730726242065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1533 2.3933469783514738e-03</internalNodes>
          <leafValues>
            4.8282090574502945e-02 -2.2685450315475464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1534 -1.1994830565527081e-03</internalNodes>
          <leafValues>
            1.0886570066213608e-01 -1.0669539868831635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1535 2.1603968925774097e-03</internalNodes>
          <leafValues>
            -7.6076626777648926e-02 1.6507959365844727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1536 -1.6556339338421822e-02</internalNodes>
          <leafValues>
            -5.4167211055755615e-01 2.0711649209260941e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1537 -8.8350269943475723e-03</internalNodes>
          <leafValues>
            -3.6710909008979797e-01 2.8870400041341782e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1538 -1.4592399566026870e-05</internalNodes>
          <leafValues>
            7.8724071383476257e-02 -1.3622610270977020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1539 -1.4897900400683284e-03</internalNodes>
          <leafValues>
            1.1436119675636292e-01 -1.0104899853467941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1540 -3.9764028042554855e-03</internalNodes>
          <leafValues>
            -1.0250560194253922e-01 1.0466060042381287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1541 -7.2657042182981968e-03</internalNodes>
          <leafValues>
            2.2982269525527954e-01 -4.5155581086874008e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1542 8.9115025475621223e-03</internalNodes>
          <leafValues>
            2.9681159183382988e-02 -4.4235008955001831e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1543 -1.8145949579775333e-03</internalNodes>
          <leafValues>
            2.3911419510841370e-01 -4.6856120228767395e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1544 -3.7546321749687195e-02</internalNodes>
          <leafValues>
            -1.8569689989089966e-01 6.1533749103546143e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1545 -1.0010029654949903e-03</internalNodes>
          <leafValues>
            1.4361350238323212e-01 -8.6990483105182648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1546 -3.7357229739427567e-03</internalNodes>
          <leafValues>
            2.0245459675788879e-01 -6.1167530715465546e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1547 -1.4672010365757160e-05</internalNodes>
          <leafValues>
            8.8180869817733765e-02 -1.3037009537220001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1548 9.4379713118541986e-05</internalNodes>
          <leafValues>
            5.5626530200242996e-02 -2.0025369524955750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1549 1.5706509293522686e-04</internalNodes>
          <leafValues>
            -9.8335877060890198e-02 1.1518850177526474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1550 -8.1810058327391744e-04</internalNodes>
          <leafValues>
            -2.1701550483703613e-01 5.2880410104990005e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1551 -5.1689259707927704e-02</internalNodes>
          <leafValues>
            5.7715278863906860e-01 -1.8761100247502327e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1552 -9.0719409286975861e-02</internalNodes>
          <leafValues>
            -3.6278849840164185e-01 3.6741130053997040e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1553 -1.0959040373563766e-02</internalNodes>
          <leafValues>
            1.6787180304527283e-01 -6.9725647568702698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1554 3.7122920621186495e-03</internalNodes>
          <leafValues>
            6.0360308736562729e-02 -2.0567069947719574e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1555 -1.9315730780363083e-02</internalNodes>
          <leafValues>
            -5.7397401332855225e-01 1.9705319777131081e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1556 -2.7051189914345741e-02</internalNodes>
          <leafValues>
            3.4983208775520325e-01 -3.6084290593862534e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1557 2.1742910146713257e-02</internalNodes>
          <leafValues>
            2.2767079994082451e-02 -6.5319198369979858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1558 9.9608592689037323e-02</internalNodes>
          <leafValues>
            -3.1259559094905853e-02 3.8271111249923706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1559 4.6517839655280113e-03</internalNodes>
          <leafValues>
            1.0088030248880386e-01 -1.2396019697189331e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1560 -1.4784580343984999e-05</internalNodes>
          <leafValues>
            7.9683482646942139e-02 -1.5573020279407501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1561 -1.6718909610062838e-03</internalNodes>
          <leafValues>
            1.7077329754829407e-01 -6.7733809351921082e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1562 1.4456630196946207e-05</internalNodes>
          <leafValues>
            -1.0106030106544495e-01 1.1116830259561539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1563 -2.7084909379482269e-03</internalNodes>
          <leafValues>
            1.1312720179557800e-01 -1.0880629718303680e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>159</maxWeakCount>
      <stageThreshold>-1.3943890333175659e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1564 -2.2686859592795372e-02</internalNodes>
          <leafValues>
            2.7316910028457642e-01 -2.7358779311180115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1565 4.2952829971909523e-04</internalNodes>
          <leafValues>
            -2.5107958912849426e-01 1.5740729868412018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1566 2.5115790776908398e-03</internalNodes>
          <leafValues>
            -2.2002549469470978e-01 1.5660229325294495e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1567 -6.3958892133086920e-04</internalNodes>
          <leafValues>
            7.2609938681125641e-02 -3.8278979063034058e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1568 2.6575280353426933e-03</internalNodes>
          <leafValues>
            -1.1523439735174179e-01 2.3414239287376404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1569 -7.5916409492492676e-02</internalNodes>
          <leafValues>
            3.2517579197883606e-01 -8.2622267305850983e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1570 1.4966350136091933e-05</internalNodes>
          <leafValues>
            -3.5640290379524231e-01 5.2353590726852417e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1571 -1.4678399566037115e-05</internalNodes>
          <leafValues>
            1.0198219865560532e-01 -2.2452689707279205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1572 5.2314779168227687e-05</internalNodes>
          <leafValues>
            -1.7757849395275116e-01 1.0107079893350601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1573 1.4088390162214637e-04</internalNodes>
          <leafValues>
            -1.5139770507812500e-01 1.3872760534286499e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1574 -2.3411789909005165e-02</internalNodes>
          <leafValues>
            -1.6435989737510681e-01 1.0702139884233475e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1575 2.3284659255295992e-03</internalNodes>
          <leafValues>
            -8.0950729548931122e-02 2.2333970665931702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1576 -3.3611140679568052e-03</internalNodes>
          <leafValues>
            -4.4329941272735596e-01 3.4489039331674576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1577 5.8458978310227394e-04</internalNodes>
          <leafValues>
            -1.1083470284938812e-01 1.7215029895305634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1578 -3.3180968603119254e-04</internalNodes>
          <leafValues>
            6.9152593612670898e-02 -2.6321241259574890e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1579 -8.8515877723693848e-04</internalNodes>
          <leafValues>
            -3.4764730930328369e-01 4.3258201330900192e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1580 1.4169749920256436e-04</internalNodes>
          <leafValues>
            -1.4600689709186554e-01 1.0149820148944855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1581 1.4851680025458336e-03</internalNodes>
          <leafValues>
            2.9983170330524445e-02 -4.1786131262779236e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1582 -7.5329327955842018e-04</internalNodes>
          <leafValues>
            -2.1557639539241791e-01 6.4534209668636322e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1583 1.4260539785027504e-02</internalNodes>
          <leafValues>
            -8.0013327300548553e-02 1.9511990249156952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1584 -1.4687920156575274e-05</internalNodes>
          <leafValues>
            9.7121663391590118e-02 -1.3502350449562073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1585 -9.8925074562430382e-03</internalNodes>
          <leafValues>
            -5.1035261154174805e-01 2.9335800558328629e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1586 -1.8316040514037013e-03</internalNodes>
          <leafValues>
            3.2676079869270325e-01 -4.5014020055532455e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1587 8.6495577124878764e-04</internalNodes>
          <leafValues>
            -7.7836513519287109e-02 1.8764939904212952e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1588 1.4902660250663757e-01</internalNodes>
          <leafValues>
            1.9568990916013718e-02 -6.2450677156448364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1589 -1.7126720398664474e-02</internalNodes>
          <leafValues>
            -1.8141449987888336e-01 7.3048681020736694e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1590 -1.7061959952116013e-03</internalNodes>
          <leafValues>
            3.1236839294433594e-01 -4.4152028858661652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1591 3.8261809386312962e-03</internalNodes>
          <leafValues>
            5.1518529653549194e-02 -2.9330030083656311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1592 3.8093670736998320e-03</internalNodes>
          <leafValues>
            -7.6707206666469574e-02 1.7574439942836761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1593 -3.4228331060148776e-04</internalNodes>
          <leafValues>
            -2.3458020389080048e-01 6.1726640909910202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1594 -4.1697870939970016e-02</internalNodes>
          <leafValues>
            4.3929129838943481e-01 -3.6892820149660110e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1595 1.9080520723946393e-04</internalNodes>
          <leafValues>
            -1.3488939404487610e-01 9.7168661653995514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1596 2.6400710339657962e-04</internalNodes>
          <leafValues>
            -1.6539520025253296e-01 7.3270231485366821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1597 7.9839164391160011e-03</internalNodes>
          <leafValues>
            -3.3527340739965439e-02 3.6535859107971191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1598 -1.4267410151660442e-02</internalNodes>
          <leafValues>
            4.6739241480827332e-01 -2.7154419571161270e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1599 -9.4726070528849959e-05</internalNodes>
          <leafValues>
            -1.5017749369144440e-01 8.7657302618026733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1600 -2.9629279742948711e-04</internalNodes>
          <leafValues>
            -1.6194540262222290e-01 7.3863230645656586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1601 2.3301010951399803e-03</internalNodes>
          <leafValues>
            -7.9925157129764557e-02 1.5778550505638123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1602 3.6623800406232476e-04</internalNodes>
          <leafValues>
            -8.7019346654415131e-02 2.0495669543743134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1603 -4.4499669224023819e-02</internalNodes>
          <leafValues>
            -2.9891410470008850e-01 4.5648001134395599e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1604 -6.0768700204789639e-03</internalNodes>
          <leafValues>
            2.3746150732040405e-01 -5.3580708801746368e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1605 6.6064862767234445e-04</internalNodes>
          <leafValues>
            5.9221439063549042e-02 -2.3569910228252411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1606 7.4699260294437408e-03</internalNodes>
          <leafValues>
            5.1304049789905548e-02 -2.3386649787425995e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1607 -6.7128022201359272e-03</internalNodes>
          <leafValues>
            2.7061641216278076e-01 -5.0031121820211411e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1608 4.6589970588684082e-03</internalNodes>
          <leafValues>
            4.4932201504707336e-02 -3.0730488896369934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1609 4.9815201200544834e-03</internalNodes>
          <leafValues>
            -4.8255410045385361e-02 2.6853010058403015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1610 9.9244136363267899e-03</internalNodes>
          <leafValues>
            1.9446769729256630e-02 -7.0352387428283691e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1611 6.1988402158021927e-03</internalNodes>
          <leafValues>
            -3.5107269883155823e-02 3.5460400581359863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1612 8.8433362543582916e-03</internalNodes>
          <leafValues>
            4.5328389853239059e-02 -2.7485930919647217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1613 1.1110560037195683e-02</internalNodes>
          <leafValues>
            2.2391419857740402e-02 -5.0172042846679688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1614 -6.9408811395987868e-04</internalNodes>
          <leafValues>
            1.7079490423202515e-01 -6.3849426805973053e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1615 8.0377031117677689e-03</internalNodes>
          <leafValues>
            8.8937461376190186e-02 -1.6416129469871521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1616 1.4750069567526225e-05</internalNodes>
          <leafValues>
            -1.3713030517101288e-01 9.6981123089790344e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1617 1.2381490087136626e-03</internalNodes>
          <leafValues>
            -6.9491222500801086e-02 1.6551379859447479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1618 2.6584148872643709e-04</internalNodes>
          <leafValues>
            -9.6803613007068634e-02 1.2020370364189148e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1619 -5.4076651576906443e-04</internalNodes>
          <leafValues>
            -2.3185379803180695e-01 4.8987850546836853e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1620 -5.1092808134853840e-03</internalNodes>
          <leafValues>
            3.0391758680343628e-01 -4.0800470858812332e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1621 1.5575919533148408e-03</internalNodes>
          <leafValues>
            -1.0150980204343796e-01 1.4465929567813873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1622 2.8396019712090492e-02</internalNodes>
          <leafValues>
            1.5098540484905243e-01 -8.8314309716224670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1623 1.5096530551090837e-03</internalNodes>
          <leafValues>
            5.1589738577604294e-02 -2.6199528574943542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1624 1.4308419777080417e-03</internalNodes>
          <leafValues>
            -4.5497849583625793e-02 2.7584540843963623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1625 1.3030369579792023e-01</internalNodes>
          <leafValues>
            2.0329989492893219e-02 -5.7491821050643921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1626 -3.3548770006746054e-03</internalNodes>
          <leafValues>
            1.2289950251579285e-01 -8.9937411248683929e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1627 2.7094839140772820e-02</internalNodes>
          <leafValues>
            1.4342390000820160e-02 -7.8952521085739136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1628 -3.6210110783576965e-01</internalNodes>
          <leafValues>
            -6.2560427188873291e-01 1.4021329581737518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1629 -6.6879601217806339e-04</internalNodes>
          <leafValues>
            2.1966129541397095e-01 -5.2415199577808380e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1630 -3.7389241158962250e-02</internalNodes>
          <leafValues>
            -4.7313681244850159e-01 2.5704499334096909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1631 -7.4386061169207096e-03</internalNodes>
          <leafValues>
            -5.2914857864379883e-01 2.0038880407810211e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1632 1.0443119704723358e-01</internalNodes>
          <leafValues>
            -2.2909460589289665e-02 5.1592028141021729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1633 -6.1161867051851004e-05</internalNodes>
          <leafValues>
            7.7016606926918030e-02 -1.4625400304794312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1634 6.5830379026010633e-04</internalNodes>
          <leafValues>
            7.0015281438827515e-02 -1.5569929778575897e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1635 9.7367232665419579e-03</internalNodes>
          <leafValues>
            -3.1582240015268326e-02 3.2754561305046082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1636 -2.9574360232800245e-03</internalNodes>
          <leafValues>
            -3.4247711300849915e-01 3.2184720039367676e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1637 1.6319820424541831e-03</internalNodes>
          <leafValues>
            -4.9400478601455688e-02 2.2656440734863281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1638 1.3844939880073071e-02</internalNodes>
          <leafValues>
            2.0476659759879112e-02 -5.4600667953491211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1639 3.1580299139022827e-02</internalNodes>
          <leafValues>
            -4.2422048747539520e-02 2.9091480374336243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1640 8.6624026298522949e-03</internalNodes>
          <leafValues>
            5.4432898759841919e-02 -2.1892189979553223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1641 -4.6714721247553825e-04</internalNodes>
          <leafValues>
            -1.8205730617046356e-01 7.1491912007331848e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1642 4.1834521107375622e-03</internalNodes>
          <leafValues>
            -6.7491203546524048e-02 1.7285770177841187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1643 -5.3335628472268581e-03</internalNodes>
          <leafValues>
            -8.4681749343872070e-01 1.3804829679429531e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1644 7.8782793134450912e-03</internalNodes>
          <leafValues>
            -4.8166718333959579e-02 2.4242730438709259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1645 3.8775329012423754e-03</internalNodes>
          <leafValues>
            2.4311149492859840e-02 -4.9763259291648865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1646 -1.6564880206715316e-04</internalNodes>
          <leafValues>
            5.5546380579471588e-02 -1.9554230570793152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1647 1.8993400037288666e-02</internalNodes>
          <leafValues>
            -3.6479089409112930e-02 2.8472718596458435e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1648 -3.4308759495615959e-03</internalNodes>
          <leafValues>
            -3.2813000679016113e-01 3.6524198949337006e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1649 1.4614370229537599e-05</internalNodes>
          <leafValues>
            -1.0106439888477325e-01 1.0622490197420120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1650 1.5978919342160225e-02</internalNodes>
          <leafValues>
            3.0059399083256721e-02 -3.9310181140899658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1651 -2.2245719446800649e-04</internalNodes>
          <leafValues>
            1.8586489558219910e-01 -7.2151653468608856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1652 2.0615909248590469e-02</internalNodes>
          <leafValues>
            1.5250990167260170e-02 -7.8391200304031372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1653 2.8645060956478119e-04</internalNodes>
          <leafValues>
            6.8745598196983337e-02 -1.5308310091495514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1654 -5.9233439969830215e-05</internalNodes>
          <leafValues>
            -1.2545019388198853e-01 9.8448492586612701e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1655 -7.6257862383499742e-04</internalNodes>
          <leafValues>
            2.1546240150928497e-01 -5.3760219365358353e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1656 -1.4181639999151230e-03</internalNodes>
          <leafValues>
            -1.9876889884471893e-01 5.1982138305902481e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1657 -4.4716868549585342e-02</internalNodes>
          <leafValues>
            -7.5508397817611694e-01 1.2906449846923351e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1658 -1.3735699467360973e-03</internalNodes>
          <leafValues>
            2.2003139555454254e-01 -5.1394689828157425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1659 -1.5352779999375343e-02</internalNodes>
          <leafValues>
            -2.1422849595546722e-01 5.3781170397996902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1660 1.3817439787089825e-02</internalNodes>
          <leafValues>
            -3.5158120095729828e-02 2.9399091005325317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1661 8.7981626391410828e-02</internalNodes>
          <leafValues>
            1.6688749194145203e-02 -7.2053599357604980e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1662 4.0486121177673340e-01</internalNodes>
          <leafValues>
            9.4695771113038063e-03 -8.2725608348846436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1663 1.9231239566579461e-03</internalNodes>
          <leafValues>
            -5.8016318827867508e-02 1.7696020007133484e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1664 -4.0756969247013330e-04</internalNodes>
          <leafValues>
            8.7600946426391602e-02 -1.2633720040321350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1665 -2.3862780071794987e-03</internalNodes>
          <leafValues>
            -4.0085569024085999e-01 2.7183029800653458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1666 5.6235089898109436e-02</internalNodes>
          <leafValues>
            -1.7541319131851196e-02 7.3818737268447876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1667 4.9810402560979128e-04</internalNodes>
          <leafValues>
            -7.6487071812152863e-02 1.2697990238666534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1668 5.3285917965695262e-04</internalNodes>
          <leafValues>
            5.9596300125122070e-02 -1.7600339651107788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1669 5.9949647402390838e-04</internalNodes>
          <leafValues>
            -8.2509063184261322e-02 1.3002809882164001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1670 -2.0725550712086260e-04</internalNodes>
          <leafValues>
            9.3374222517013550e-02 -1.1726769804954529e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1671 8.1314949784427881e-04</internalNodes>
          <leafValues>
            -8.0063126981258392e-02 1.4701730012893677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1672 -3.4973450237885118e-04</internalNodes>
          <leafValues>
            1.1057929694652557e-01 -1.0881700366735458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1673 -2.1448899805545807e-01</internalNodes>
          <leafValues>
            -3.1701159477233887e-01 4.1711531579494476e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1674 5.9010740369558334e-04</internalNodes>
          <leafValues>
            4.6280328184366226e-02 -2.3512250185012817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1675 -1.2093999981880188e-01</internalNodes>
          <leafValues>
            -6.8957090377807617e-01 1.4982040040194988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1676 1.0181350260972977e-01</internalNodes>
          <leafValues>
            1.1298139579594135e-02 -7.1199649572372437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1677 3.5208329558372498e-01</internalNodes>
          <leafValues>
            1.2944510206580162e-02 -6.7572408914566040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1678 -1.4602140254282858e-05</internalNodes>
          <leafValues>
            6.9550313055515289e-02 -1.4288060367107391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1679 -2.3212860524654388e-01</internalNodes>
          <leafValues>
            -7.5287401676177979e-01 1.1394330300390720e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1680 -1.4764709630981088e-03</internalNodes>
          <leafValues>
            1.3547790050506592e-01 -8.5470907390117645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1681 9.9324379116296768e-03</internalNodes>
          <leafValues>
            -4.8758801072835922e-02 2.4582690000534058e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1682 -2.6857290416955948e-02</internalNodes>
          <leafValues>
            -4.3975710868835449e-01 2.5082239881157875e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1683 -7.3618912138044834e-03</internalNodes>
          <leafValues>
            1.2384700030088425e-01 -9.7226209938526154e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1684 -1.9785730168223381e-02</internalNodes>
          <leafValues>
            -5.0932317972183228e-01 2.3481979966163635e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1685 -1.4635100342275109e-05</internalNodes>
          <leafValues>
            9.4043917953968048e-02 -1.2145669758319855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1686 -5.4067030549049377e-02</internalNodes>
          <leafValues>
            -5.4586207866668701e-01 1.9500140100717545e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1687 1.1532169766724110e-02</internalNodes>
          <leafValues>
            -7.6409153640270233e-02 1.3763970136642456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1688 -4.4358540326356888e-03</internalNodes>
          <leafValues>
            1.2359759956598282e-01 -9.1719299554824829e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1689 8.3216017810627818e-04</internalNodes>
          <leafValues>
            6.3659071922302246e-02 -2.0440760254859924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1690 -1.2503969669342041e-01</internalNodes>
          <leafValues>
            -4.1524758934974670e-01 2.7199100703001022e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1691 4.9618318676948547e-02</internalNodes>
          <leafValues>
            1.5955109149217606e-02 -6.1666852235794067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1692 -3.0613599810749292e-03</internalNodes>
          <leafValues>
            3.6662209033966064e-01 -3.3449448645114899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1693 3.5273379180580378e-03</internalNodes>
          <leafValues>
            3.1757980585098267e-02 -3.8478809595108032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1694 -6.6726570948958397e-03</internalNodes>
          <leafValues>
            3.2095840573310852e-01 -3.4408681094646454e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1695 -2.5795500259846449e-03</internalNodes>
          <leafValues>
            -3.7870529294013977e-01 2.8562130406498909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1696 7.8417789191007614e-03</internalNodes>
          <leafValues>
            -2.0479770377278328e-02 5.1704108715057373e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1697 3.1101319473236799e-04</internalNodes>
          <leafValues>
            -1.0809139907360077e-01 9.7204521298408508e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1698 2.6113479398190975e-03</internalNodes>
          <leafValues>
            -8.1770427525043488e-02 1.4691209793090820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1699 7.3472261428833008e-03</internalNodes>
          <leafValues>
            2.5131259113550186e-02 -4.3025061488151550e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1700 1.3528259296435863e-04</internalNodes>
          <leafValues>
            -1.4751060307025909e-01 6.7584678530693054e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1701 -5.1026898290729150e-05</internalNodes>
          <leafValues>
            -1.2161359935998917e-01 8.4333047270774841e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1702 1.1552199721336365e-03</internalNodes>
          <leafValues>
            -5.4663829505443573e-02 1.9773660600185394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1703 -8.2931712269783020e-02</internalNodes>
          <leafValues>
            -5.1923328638076782e-01 2.0582359284162521e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1704 -4.6260739327408373e-04</internalNodes>
          <leafValues>
            8.5588268935680389e-02 -1.1725299805402756e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1705 6.7906372714787722e-04</internalNodes>
          <leafValues>
            4.5980118215084076e-02 -2.2628420591354370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1706 1.4090019976720214e-03</internalNodes>
          <leafValues>
            -4.7628920525312424e-02 2.2722719609737396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1707 2.8954911231994629e-01</internalNodes>
          <leafValues>
            1.6701240092515945e-02 -6.3967019319534302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1708 1.9376130774617195e-02</internalNodes>
          <leafValues>
            -2.2569410502910614e-02 5.0590497255325317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1709 4.2641081381589174e-04</internalNodes>
          <leafValues>
            6.6041722893714905e-02 -1.6666300594806671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1710 1.7502580303698778e-03</internalNodes>
          <leafValues>
            -5.8077909052371979e-02 1.9512599706649780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1711 -3.2605750020593405e-03</internalNodes>
          <leafValues>
            -2.9101881384849548e-01 3.8328718394041061e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1712 1.9519040361046791e-03</internalNodes>
          <leafValues>
            5.9565968811511993e-02 -1.6910600662231445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1713 -3.2053990289568901e-03</internalNodes>
          <leafValues>
            1.9927769899368286e-01 -5.6053258478641510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1714 1.7617279663681984e-03</internalNodes>
          <leafValues>
            5.0697531551122665e-02 -2.1276649832725525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1715 -6.0043102130293846e-03</internalNodes>
          <leafValues>
            -1.3699269294738770e-01 8.2275278866291046e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1716 2.4830829352140427e-03</internalNodes>
          <leafValues>
            -5.1561661064624786e-02 2.1684220433235168e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1717 -1.0821930319070816e-01</internalNodes>
          <leafValues>
            -7.8375291824340820e-01 1.4433650299906731e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1718 -7.5229378417134285e-03</internalNodes>
          <leafValues>
            1.3453729450702667e-01 -9.0582698583602905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1719 3.0750989913940430e-02</internalNodes>
          <leafValues>
            1.1081690341234207e-01 -9.9475599825382233e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1720 -2.8948320541530848e-03</internalNodes>
          <leafValues>
            1.9005739688873291e-01 -5.2639260888099670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1721 2.7011099737137556e-03</internalNodes>
          <leafValues>
            5.8573558926582336e-02 -1.9851949810981750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1722 1.2562989722937346e-03</internalNodes>
          <leafValues>
            -7.3565311729907990e-02 1.5436840057373047e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>173</maxWeakCount>
      <stageThreshold>-1.4785599708557129e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1723 -2.1460579708218575e-02</internalNodes>
          <leafValues>
            3.2505050301551819e-01 -2.0890380442142487e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1724 7.6785432174801826e-03</internalNodes>
          <leafValues>
            -1.3231310248374939e-01 3.0525839328765869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1725 3.4118059556931257e-03</internalNodes>
          <leafValues>
            -3.0793079733848572e-01 1.1010979861021042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1726 -1.4710490177094471e-05</internalNodes>
          <leafValues>
            9.5858857035636902e-02 -2.9641860723495483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1727 1.0538049973547459e-02</internalNodes>
          <leafValues>
            -7.9252541065216064e-02 3.7234848737716675e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1728 -2.5260078837163746e-04</internalNodes>
          <leafValues>
            6.7121110856533051e-02 -3.0784338712692261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1729 -3.5665810573846102e-03</internalNodes>
          <leafValues>
            1.4667609333992004e-01 -1.7083789408206940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1730 -1.2677359627559781e-03</internalNodes>
          <leafValues>
            -4.9063721299171448e-01 2.0374119281768799e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1731 -6.7669381387531757e-03</internalNodes>
          <leafValues>
            2.5767329335212708e-01 -7.4175901710987091e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1732 -6.0447258874773979e-04</internalNodes>
          <leafValues>
            -1.9196410477161407e-01 9.1349847614765167e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1733 -2.5375590194016695e-03</internalNodes>
          <leafValues>
            -3.5663878917694092e-01 5.1547251641750336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1734 -7.0200557820498943e-03</internalNodes>
          <leafValues>
            3.9719080924987793e-01 -4.3967988342046738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1735 -5.7049379684031010e-03</internalNodes>
          <leafValues>
            -5.0015491247177124e-01 2.9825929552316666e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1736 1.4744909713044763e-03</internalNodes>
          <leafValues>
            5.8546211570501328e-02 -2.6139810681343079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1737 9.2834811657667160e-03</internalNodes>
          <leafValues>
            -4.2836759239435196e-02 3.3443170785903931e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1738 9.9660153500735760e-04</internalNodes>
          <leafValues>
            -1.0425110161304474e-01 1.6191780567169189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1739 -7.5932733714580536e-02</internalNodes>
          <leafValues>
            -3.7356320023536682e-01 4.3075688183307648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1740 5.5370710470015183e-05</internalNodes>
          <leafValues>
            -1.4570540189743042e-01 1.1560150235891342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1741 1.4746849956281949e-05</internalNodes>
          <leafValues>
            -1.2972679734230042e-01 1.1747740209102631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1742 -1.4875919441692531e-04</internalNodes>
          <leafValues>
            -1.8002930283546448e-01 7.8782692551612854e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1743 3.3751460723578930e-03</internalNodes>
          <leafValues>
            -7.7242009341716766e-02 1.8596859276294708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1744 3.4271259210072458e-04</internalNodes>
          <leafValues>
            -1.5393340587615967e-01 1.0472580045461655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1745 -4.5711229904554784e-04</internalNodes>
          <leafValues>
            -2.2300529479980469e-01 6.1818670481443405e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1746 3.2788628595881164e-04</internalNodes>
          <leafValues>
            7.9448707401752472e-02 -1.8889829516410828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1747 -9.6754019614309072e-04</internalNodes>
          <leafValues>
            1.3137130439281464e-01 -1.0801070183515549e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1748 1.0537009686231613e-02</internalNodes>
          <leafValues>
            2.2138269618153572e-02 -5.7479751110076904e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1749 5.6796409189701080e-03</internalNodes>
          <leafValues>
            -5.6034579873085022e-02 2.4849580228328705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1750 -8.8083967566490173e-03</internalNodes>
          <leafValues>
            -3.7167680263519287e-01 4.2726948857307434e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1751 -2.8319710865616798e-02</internalNodes>
          <leafValues>
            -6.2387847900390625e-01 2.0844049751758575e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1752 1.3637860305607319e-02</internalNodes>
          <leafValues>
            1.4434239827096462e-02 -7.1537137031555176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1753 1.1822770349681377e-02</internalNodes>
          <leafValues>
            -4.3181091547012329e-02 3.0682548880577087e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1754 -6.1035697581246495e-04</internalNodes>
          <leafValues>
            -2.0418339967727661e-01 6.2115620821714401e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1755 -5.6125568225979805e-03</internalNodes>
          <leafValues>
            3.6485010385513306e-01 -3.5448960959911346e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1756 1.4603640011046082e-05</internalNodes>
          <leafValues>
            -9.6096910536289215e-02 1.2142290174961090e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1757 1.9061230123043060e-03</internalNodes>
          <leafValues>
            5.3135868161916733e-02 -2.2978909313678741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1758 -3.6644220817834139e-03</internalNodes>
          <leafValues>
            1.9614529609680176e-01 -6.8556912243366241e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1759 1.2336249928921461e-03</internalNodes>
          <leafValues>
            -8.7000347673892975e-02 1.3920229673385620e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1760 5.4660569876432419e-03</internalNodes>
          <leafValues>
            2.2660890594124794e-02 -4.8329529166221619e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1761 -6.1730947345495224e-04</internalNodes>
          <leafValues>
            -2.1959540247917175e-01 5.5258519947528839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1762 2.9604700393974781e-03</internalNodes>
          <leafValues>
            -5.0548229366540909e-02 2.7476710081100464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1763 2.8015000745654106e-02</internalNodes>
          <leafValues>
            1.8874650821089745e-02 -6.0498368740081787e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1764 -7.1651988946541678e-06</internalNodes>
          <leafValues>
            1.0836219787597656e-01 -1.0606969892978668e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1765 -1.6367150470614433e-02</internalNodes>
          <leafValues>
            2.8645038604736328e-01 -3.7137690931558609e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1766 1.0280719725415111e-03</internalNodes>
          <leafValues>
            5.6318141520023346e-02 -2.1795029938220978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1767 1.3662660494446754e-03</internalNodes>
          <leafValues>
            -4.6803500503301620e-02 2.3804000020027161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1768 7.6626739464700222e-03</internalNodes>
          <leafValues>
            2.1595260128378868e-02 -5.6847488880157471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1769 -4.5117521658539772e-03</internalNodes>
          <leafValues>
            -3.5794979333877563e-01 3.0485490337014198e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1770 -4.3773967772722244e-03</internalNodes>
          <leafValues>
            2.3192660510540009e-01 -5.3999818861484528e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1771 -7.2474628686904907e-03</internalNodes>
          <leafValues>
            -4.3440380692481995e-01 2.6374189183115959e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1772 7.9146260395646095e-04</internalNodes>
          <leafValues>
            -9.9924586713314056e-02 1.1088500171899796e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1773 6.4166806638240814e-02</internalNodes>
          <leafValues>
            1.8938669934868813e-02 -5.7849419116973877e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1774 -1.1797840124927461e-04</internalNodes>
          <leafValues>
            -1.4889569580554962e-01 6.8777203559875488e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1775 1.2801289558410645e-02</internalNodes>
          <leafValues>
            5.6179329752922058e-02 -2.0865969359874725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1776 -2.7018740773200989e-02</internalNodes>
          <leafValues>
            4.5356890559196472e-01 -2.5054579600691795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1777 -6.9431727752089500e-03</internalNodes>
          <leafValues>
            -5.2916550636291504e-01 2.1800139918923378e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1778 3.3396780490875244e-03</internalNodes>
          <leafValues>
            -3.7295959889888763e-02 3.1198439002037048e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1779 -3.8888349081389606e-04</internalNodes>
          <leafValues>
            -1.5630130469799042e-01 7.0981830358505249e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1780 -7.1400677552446723e-04</internalNodes>
          <leafValues>
            2.1799430251121521e-01 -5.4069280624389648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1781 1.2549630366265774e-02</internalNodes>
          <leafValues>
            1.7357179895043373e-02 -7.8320449590682983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1782 -1.4623020433646161e-05</internalNodes>
          <leafValues>
            7.8640103340148926e-02 -1.4212970435619354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1783 -1.2133170384913683e-03</internalNodes>
          <leafValues>
            -3.1371229887008667e-01 3.4287638962268829e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1784 3.6882720887660980e-03</internalNodes>
          <leafValues>
            -3.8382381200790405e-02 3.0124679207801819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1785 -1.4818239833402913e-05</internalNodes>
          <leafValues>
            1.2561169266700745e-01 -9.1703377664089203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1786 3.0302109662443399e-03</internalNodes>
          <leafValues>
            -2.9543070122599602e-02 3.7889540195465088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1787 5.9340851294109598e-05</internalNodes>
          <leafValues>
            -1.7745719850063324e-01 7.0102430880069733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1788 -2.9449560315697454e-05</internalNodes>
          <leafValues>
            1.2052319943904877e-01 -1.1128979921340942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1789 -1.7771139740943909e-02</internalNodes>
          <leafValues>
            -4.7108310461044312e-01 2.5600789114832878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1790 7.6775359921157360e-03</internalNodes>
          <leafValues>
            -4.0757879614830017e-02 2.7021768689155579e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1791 -1.8513019382953644e-01</internalNodes>
          <leafValues>
            -3.0238750576972961e-01 3.8790911436080933e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1792 2.7697190642356873e-02</internalNodes>
          <leafValues>
            2.6712810620665550e-02 -4.4166600704193115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1793 -2.0427649840712547e-02</internalNodes>
          <leafValues>
            2.5086608529090881e-01 -5.5672701448202133e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1794 9.0200370177626610e-03</internalNodes>
          <leafValues>
            4.7344069927930832e-02 -2.7445980906486511e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1795 -1.2504979968070984e-03</internalNodes>
          <leafValues>
            -1.4971190690994263e-01 7.9667650163173676e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1796 -1.0021160356700420e-02</internalNodes>
          <leafValues>
            2.4248859286308289e-01 -4.9217909574508667e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1797 2.6042328681796789e-04</internalNodes>
          <leafValues>
            6.3192427158355713e-02 -1.8544280529022217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1798 1.1920549441128969e-03</internalNodes>
          <leafValues>
            -8.6547911167144775e-02 1.3552339375019073e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1799 3.0391330365091562e-03</internalNodes>
          <leafValues>
            -7.2965219616889954e-02 1.6479800641536713e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1800 -2.9615699531859718e-05</internalNodes>
          <leafValues>
            8.2047976553440094e-02 -1.4502969384193420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1801 -1.2226340360939503e-02</internalNodes>
          <leafValues>
            -5.3014177083969116e-01 2.0405799150466919e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1802 -2.8124889358878136e-02</internalNodes>
          <leafValues>
            -5.5148762464523315e-01 1.7688119783997536e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1803 -4.8307109624147415e-02</internalNodes>
          <leafValues>
            -8.2579791545867920e-01 1.1020540259778500e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1804 4.6184109523892403e-03</internalNodes>
          <leafValues>
            3.2069969922304153e-02 -3.0115368962287903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1805 -8.4275740664452314e-04</internalNodes>
          <leafValues>
            1.7034439742565155e-01 -6.3009433448314667e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1806 6.3863280229270458e-03</internalNodes>
          <leafValues>
            1.6307299956679344e-02 -7.1346491575241089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1807 -7.7203067485243082e-04</internalNodes>
          <leafValues>
            1.6715280711650848e-01 -6.6192783415317535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1808 -2.2645338904112577e-03</internalNodes>
          <leafValues>
            -3.5107091069221497e-01 2.8168670833110809e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1809 -3.7738790269941092e-03</internalNodes>
          <leafValues>
            5.2762818336486816e-01 -2.0222609862685204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1810 5.8204168453812599e-03</internalNodes>
          <leafValues>
            7.0864066481590271e-02 -1.4675390720367432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1811 -1.2069250456988811e-02</internalNodes>
          <leafValues>
            2.3928099870681763e-01 -4.4312968850135803e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1812 3.3203759230673313e-03</internalNodes>
          <leafValues>
            -6.5749533474445343e-02 2.0277680456638336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1813 2.1621929481625557e-03</internalNodes>
          <leafValues>
            6.7407980561256409e-02 -1.8125349283218384e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1814 1.2229150161147118e-02</internalNodes>
          <leafValues>
            2.2559309378266335e-02 -4.9180999398231506e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1815 -6.7253508605062962e-03</internalNodes>
          <leafValues>
            -1.5290050208568573e-01 6.9786652922630310e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1816 2.3579499684274197e-03</internalNodes>
          <leafValues>
            4.9212101846933365e-02 -2.0838280022144318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1817 -2.2950689308345318e-03</internalNodes>
          <leafValues>
            1.2400440126657486e-01 -9.6624918282032013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1818 1.0958530474454165e-03</internalNodes>
          <leafValues>
            -7.3270753026008606e-02 1.5208619832992554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1819 -1.3427219819277525e-03</internalNodes>
          <leafValues>
            1.2233039736747742e-01 -9.5689877867698669e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1820 5.4691417608410120e-04</internalNodes>
          <leafValues>
            -1.3924160599708557e-01 8.4381736814975739e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1821 8.4598818793892860e-03</internalNodes>
          <leafValues>
            8.9689873158931732e-02 -1.3318899273872375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1822 -9.1597117483615875e-02</internalNodes>
          <leafValues>
            -6.1854732036590576e-01 2.2867869585752487e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1823 -1.1090439511463046e-03</internalNodes>
          <leafValues>
            5.8513749390840530e-02 -1.8806450068950653e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1824 2.2256910597207025e-05</internalNodes>
          <leafValues>
            -8.4488280117511749e-02 1.2780910730361938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1825 -1.5437819820363075e-04</internalNodes>
          <leafValues>
            -1.2228029966354370e-01 8.6046978831291199e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1826 -2.6862788945436478e-03</internalNodes>
          <leafValues>
            -2.4487000703811646e-01 4.4255960732698441e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1827 -4.0478641167283058e-03</internalNodes>
          <leafValues>
            2.7030688524246216e-01 -4.2200870811939240e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1828 -5.3340241312980652e-02</internalNodes>
          <leafValues>
            -7.6232349872589111e-01 1.4388039708137512e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1829 2.8256059158593416e-03</internalNodes>
          <leafValues>
            -2.9877070337533951e-02 3.9692971110343933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1830 1.4443730004131794e-02</internalNodes>
          <leafValues>
            3.0186710879206657e-02 -3.6606648564338684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1831 1.3111650478094816e-03</internalNodes>
          <leafValues>
            -4.8140369355678558e-02 2.2434459626674652e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1832 1.6730680363252759e-03</internalNodes>
          <leafValues>
            -5.9983398765325546e-02 1.6394190490245819e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1833 2.3517120629549026e-02</internalNodes>
          <leafValues>
            2.4109700694680214e-02 -4.0492439270019531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1834 -3.5689130891114473e-03</internalNodes>
          <leafValues>
            3.1903558969497681e-01 -3.4295879304409027e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1835 -2.8193008620291948e-04</internalNodes>
          <leafValues>
            -1.4874160289764404e-01 7.0669896900653839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1836 1.0215859860181808e-01</internalNodes>
          <leafValues>
            1.2840500101447105e-02 -7.7848541736602783e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1837 -1.9175480306148529e-01</internalNodes>
          <leafValues>
            -7.5706577301025391e-01 1.0587760247290134e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1838 5.3162658587098122e-03</internalNodes>
          <leafValues>
            -4.0066570043563843e-02 2.6050180196762085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1839 -1.1487120063975453e-03</internalNodes>
          <leafValues>
            -1.8017220497131348e-01 6.1610430479049683e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1840 -2.8316730260848999e-01</internalNodes>
          <leafValues>
            -8.4913408756256104e-01 1.1647139675915241e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1841 3.3731758594512939e-02</internalNodes>
          <leafValues>
            1.2357609719038010e-01 -7.7482230961322784e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1842 9.8635945469141006e-03</internalNodes>
          <leafValues>
            4.3958030641078949e-02 -2.5541779398918152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1843 -3.1564768869429827e-03</internalNodes>
          <leafValues>
            1.8942989408969879e-01 -5.8221038430929184e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1844 1.5572150005027652e-03</internalNodes>
          <leafValues>
            -1.0376139730215073e-01 1.4107349514961243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1845 6.2360420823097229e-02</internalNodes>
          <leafValues>
            9.6462322399020195e-03 -8.5804969072341919e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1846 1.1480550165288150e-04</internalNodes>
          <leafValues>
            -8.4419928491115570e-02 1.1312700062990189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1847 -5.9252730570733547e-03</internalNodes>
          <leafValues>
            -3.1650778651237488e-01 3.2079849392175674e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1848 -2.4660851340740919e-04</internalNodes>
          <leafValues>
            8.8697679340839386e-02 -1.1085110157728195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1849 1.6946049872785807e-03</internalNodes>
          <leafValues>
            -5.9657149016857147e-02 2.0904210209846497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1850 9.0623252617660910e-05</internalNodes>
          <leafValues>
            7.7441960573196411e-02 -1.2806339561939240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1851 1.1666920036077499e-03</internalNodes>
          <leafValues>
            -6.1748579144477844e-02 1.5702450275421143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1852 1.2541549513116479e-03</internalNodes>
          <leafValues>
            4.4608380645513535e-02 -2.3140360414981842e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1853 -6.0275900177657604e-03</internalNodes>
          <leafValues>
            9.5281846821308136e-02 -1.0283090174198151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1854 -2.0472849905490875e-01</internalNodes>
          <leafValues>
            -4.1114759445190430e-01 2.3537550121545792e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1855 1.7691280692815781e-02</internalNodes>
          <leafValues>
            -3.9257150143384933e-02 2.8564441204071045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1856 -1.2875649333000183e-01</internalNodes>
          <leafValues>
            -8.2030779123306274e-01 1.1735290288925171e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1857 1.2868089834228158e-03</internalNodes>
          <leafValues>
            5.0858870148658752e-02 -1.7848010361194611e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1858 -4.5859832316637039e-03</internalNodes>
          <leafValues>
            1.6802109777927399e-01 -6.1582598835229874e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1859 4.6391240903176367e-04</internalNodes>
          <leafValues>
            6.6747047007083893e-02 -1.4237800240516663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1860 -4.4439961202442646e-03</internalNodes>
          <leafValues>
            4.5714980363845825e-01 -2.1746810525655746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1861 3.8220020942389965e-03</internalNodes>
          <leafValues>
            1.8094329163432121e-02 -6.0244542360305786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1862 1.3894500443711877e-03</internalNodes>
          <leafValues>
            3.4007851034402847e-02 -2.7153480052947998e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1863 -7.2111929766833782e-03</internalNodes>
          <leafValues>
            2.7312570810317993e-01 -3.6855131387710571e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1864 1.6509749693796039e-03</internalNodes>
          <leafValues>
            -8.4407016634941101e-02 1.3134449720382690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1865 -5.0506892148405313e-04</internalNodes>
          <leafValues>
            -1.4193339645862579e-01 7.3628053069114685e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1866 -1.1205329559743404e-02</internalNodes>
          <leafValues>
            3.0093750357627869e-01 -3.4171391278505325e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1867 -3.4860160667449236e-04</internalNodes>
          <leafValues>
            -2.4538309872150421e-01 5.9823978692293167e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1868 7.3347258148714900e-04</internalNodes>
          <leafValues>
            -6.1770260334014893e-02 1.6367949545383453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1869 -9.2969406396150589e-03</internalNodes>
          <leafValues>
            -3.0236640572547913e-01 3.9257898926734924e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1870 2.3957120254635811e-02</internalNodes>
          <leafValues>
            -2.3900719359517097e-02 4.8340830206871033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1871 3.6422210541786626e-05</internalNodes>
          <leafValues>
            -1.2283039838075638e-01 9.1258950531482697e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1872 5.0458200275897980e-02</internalNodes>
          <leafValues>
            1.3529149815440178e-02 -7.7827727794647217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1873 -9.8683983087539673e-03</internalNodes>
          <leafValues>
            -4.4060459733009338e-01 2.0404359325766563e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1874 -1.0851239785552025e-02</internalNodes>
          <leafValues>
            2.0165500044822693e-01 -5.2248589694499969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1875 1.7670930537860841e-04</internalNodes>
          <leafValues>
            -1.3691440224647522e-01 8.3170592784881592e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1876 1.2582179624587297e-04</internalNodes>
          <leafValues>
            6.1275351792573929e-02 -1.6542710363864899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1877 -7.0588971721008420e-04</internalNodes>
          <leafValues>
            1.5219129621982574e-01 -6.6164620220661163e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1878 1.1355109745636582e-03</internalNodes>
          <leafValues>
            -5.4115369915962219e-02 2.1311099827289581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1879 -3.7436310667544603e-03</internalNodes>
          <leafValues>
            -2.3469850420951843e-01 4.9591001123189926e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1880 1.2309269513934851e-03</internalNodes>
          <leafValues>
            -7.5196012854576111e-02 1.4646540582180023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1881 3.6228948738425970e-04</internalNodes>
          <leafValues>
            -9.7789406776428223e-02 1.2091729789972305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1882 7.5996189843863249e-04</internalNodes>
          <leafValues>
            6.9713920354843140e-02 -1.6278789937496185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1883 -1.8509250367060304e-03</internalNodes>
          <leafValues>
            -1.8382890522480011e-01 5.7501520961523056e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1884 7.9539678990840912e-03</internalNodes>
          <leafValues>
            -5.8848708868026733e-02 1.8846440315246582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1885 -3.1013600528240204e-04</internalNodes>
          <leafValues>
            -1.4575460553169250e-01 7.2403199970722198e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1886 1.6956350300461054e-03</internalNodes>
          <leafValues>
            7.0550262928009033e-02 -1.6740930080413818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1887 2.9058079235255718e-05</internalNodes>
          <leafValues>
            -1.0341589897871017e-01 9.5376282930374146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1888 1.4466919936239719e-02</internalNodes>
          <leafValues>
            -1.7532069236040115e-02 5.4767167568206787e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1889 -5.7156499475240707e-02</internalNodes>
          <leafValues>
            -7.4789309501647949e-01 1.6394419595599174e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1890 3.0681469943374395e-03</internalNodes>
          <leafValues>
            3.8702819496393204e-02 -2.4164369702339172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1891 3.7490210961550474e-03</internalNodes>
          <leafValues>
            -5.6555431336164474e-02 2.0308320224285126e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1892 -1.0643450077623129e-03</internalNodes>
          <leafValues>
            -2.8211921453475952e-01 3.5207509994506836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1893 -8.9807435870170593e-03</internalNodes>
          <leafValues>
            2.1754769980907440e-01 -5.0628181546926498e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1894 2.4643479264341295e-04</internalNodes>
          <leafValues>
            7.2727531194686890e-02 -1.4768819510936737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1895 2.2197801154106855e-03</internalNodes>
          <leafValues>
            -3.6754861474037170e-02 2.6939278841018677e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>169</maxWeakCount>
      <stageThreshold>-1.3372850418090820e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1896 -3.5328421741724014e-02</internalNodes>
          <leafValues>
            2.4123990535736084e-01 -2.7961900830268860e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1897 2.6829841081053019e-03</internalNodes>
          <leafValues>
            -1.6362559795379639e-01 2.3433500528335571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1898 2.1330378949642181e-03</internalNodes>
          <leafValues>
            -2.0100639760494232e-01 1.5679529309272766e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1899 4.2972870869562030e-04</internalNodes>
          <leafValues>
            -3.7790980935096741e-01 7.4083693325519562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1900 -3.4645918756723404e-02</internalNodes>
          <leafValues>
            3.0556240677833557e-01 -8.3546526730060577e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1901 -1.4237920368032064e-05</internalNodes>
          <leafValues>
            8.2699142396450043e-02 -2.3583950102329254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1902 4.9165110103785992e-03</internalNodes>
          <leafValues>
            -1.9556050002574921e-01 9.6965387463569641e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1903 6.0989488847553730e-03</internalNodes>
          <leafValues>
            7.8470550477504730e-02 -2.3209640383720398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1904 7.4874181300401688e-03</internalNodes>
          <leafValues>
            7.1725919842720032e-03 -5.1566261053085327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1905 4.2871991172432899e-03</internalNodes>
          <leafValues>
            4.0530510246753693e-02 -4.1086289286613464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1906 1.6856180503964424e-02</internalNodes>
          <leafValues>
            -7.7506266534328461e-02 2.3657779395580292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1907 -1.0347689967602491e-03</internalNodes>
          <leafValues>
            -4.6704441308975220e-01 3.4468568861484528e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1908 1.6820980235934258e-03</internalNodes>
          <leafValues>
            -6.7206740379333496e-02 2.3671430349349976e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1909 -1.2018240056931973e-02</internalNodes>
          <leafValues>
            -2.2372600436210632e-01 7.4281953275203705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1910 1.3802549801766872e-03</internalNodes>
          <leafValues>
            -9.9990189075469971e-02 1.5270860493183136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1911 -1.4281070232391357e-01</internalNodes>
          <leafValues>
            -2.8344118595123291e-01 6.2299348413944244e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1912 -1.5463490039110184e-02</internalNodes>
          <leafValues>
            2.9084190726280212e-01 -5.3395688533782959e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1913 -9.9617196246981621e-04</internalNodes>
          <leafValues>
            -3.6011821031570435e-01 4.1922971606254578e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1914 -2.6956679299473763e-02</internalNodes>
          <leafValues>
            -4.3736729025840759e-01 3.1731128692626953e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1915 -8.7780617177486420e-03</internalNodes>
          <leafValues>
            -5.0374472141265869e-01 2.5146849453449249e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1916 4.2969950300175697e-05</internalNodes>
          <leafValues>
            -1.5406499803066254e-01 8.8478356599807739e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1917 -6.2619051896035671e-03</internalNodes>
          <leafValues>
            2.2435919940471649e-01 -5.9849821031093597e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1918 -6.4296770142391324e-04</internalNodes>
          <leafValues>
            -2.4377089738845825e-01 5.9389740228652954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1919 -1.5573870041407645e-04</internalNodes>
          <leafValues>
            -1.6867999732494354e-01 7.8476317226886749e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1920 4.1139780660159886e-04</internalNodes>
          <leafValues>
            -8.9017570018768311e-02 1.4019380509853363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1921 1.8635790329426527e-03</internalNodes>
          <leafValues>
            3.8603689521551132e-02 -3.2118970155715942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1922 1.6059159534052014e-03</internalNodes>
          <leafValues>
            -7.8801520168781281e-02 1.5801469981670380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1923 8.6740078404545784e-04</internalNodes>
          <leafValues>
            5.4134480655193329e-02 -2.3538430035114288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1924 -7.9801032552495599e-04</internalNodes>
          <leafValues>
            1.3330009579658508e-01 -9.5731817185878754e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1925 -4.8548211343586445e-03</internalNodes>
          <leafValues>
            -2.0736059546470642e-01 6.1038620769977570e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1926 -1.1426740325987339e-02</internalNodes>
          <leafValues>
            1.7201809585094452e-01 -7.1152277290821075e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1927 8.7062492966651917e-03</internalNodes>
          <leafValues>
            -7.2185672819614410e-02 1.9082969427108765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1928 -1.1634400580078363e-03</internalNodes>
          <leafValues>
            -1.3751690089702606e-01 9.1818131506443024e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1929 6.8914610892534256e-03</internalNodes>
          <leafValues>
            9.6225969493389130e-02 -1.3246159255504608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1930 -2.2426620125770569e-03</internalNodes>
          <leafValues>
            3.5683241486549377e-01 -3.6280050873756409e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1931 1.2301520444452763e-02</internalNodes>
          <leafValues>
            4.6940989792346954e-02 -3.0623328685760498e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1932 3.9963610470294952e-03</internalNodes>
          <leafValues>
            -8.2999393343925476e-02 1.5486459434032440e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1933 -2.2026189981261268e-05</internalNodes>
          <leafValues>
            1.1778099834918976e-01 -1.1899650096893311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1934 5.8708270080387592e-04</internalNodes>
          <leafValues>
            5.6864660233259201e-02 -2.2509899735450745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1935 -5.8760121464729309e-03</internalNodes>
          <leafValues>
            2.6625269651412964e-01 -4.4570129364728928e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1936 4.3262130930088460e-04</internalNodes>
          <leafValues>
            5.8049838989973068e-02 -2.1173800528049469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1937 4.7852578572928905e-03</internalNodes>
          <leafValues>
            -4.0710568428039551e-02 2.9509121179580688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1938 4.5480159315047786e-05</internalNodes>
          <leafValues>
            -1.8201610445976257e-01 6.0179539024829865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1939 2.5633929762989283e-03</internalNodes>
          <leafValues>
            -8.7039761245250702e-02 1.2692840397357941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1940 -4.7383471392095089e-03</internalNodes>
          <leafValues>
            2.3961830139160156e-01 -4.9914900213479996e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1941 4.4647231698036194e-03</internalNodes>
          <leafValues>
            4.0540020912885666e-02 -3.2467570900917053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1942 -6.7061209119856358e-03</internalNodes>
          <leafValues>
            -3.2789680361747742e-01 3.2299648970365524e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1943 7.1761049330234528e-02</internalNodes>
          <leafValues>
            -2.3713670670986176e-02 4.7772058844566345e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1944 3.0584860593080521e-02</internalNodes>
          <leafValues>
            1.6793910413980484e-02 -7.8061228990554810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1945 3.8672669325023890e-03</internalNodes>
          <leafValues>
            -2.4876890704035759e-02 5.1260662078857422e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1946 -5.2802208811044693e-02</internalNodes>
          <leafValues>
            -5.0759661197662354e-01 2.3873040452599525e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1947 -6.5651582553982735e-04</internalNodes>
          <leafValues>
            -2.0122329890727997e-01 4.9672801047563553e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1948 8.5785267874598503e-03</internalNodes>
          <leafValues>
            -4.5007020235061646e-02 2.3518909513950348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1949 -1.2620680499821901e-03</internalNodes>
          <leafValues>
            -1.9962050020694733e-01 5.5564209818840027e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1950 1.4215289615094662e-02</internalNodes>
          <leafValues>
            -4.6983979642391205e-02 2.0781150460243225e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1951 1.6393810510635376e-01</internalNodes>
          <leafValues>
            1.4973269775509834e-02 -6.5025687217712402e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1952 1.4837640523910522e-01</internalNodes>
          <leafValues>
            8.1885885447263718e-03 -9.4296187162399292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1953 1.4631190424552187e-05</internalNodes>
          <leafValues>
            -1.2383759766817093e-01 8.2489579916000366e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1954 -3.3909391611814499e-02</internalNodes>
          <leafValues>
            -2.2818760573863983e-01 4.3302498757839203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1955 3.8288589566946030e-03</internalNodes>
          <leafValues>
            -3.7276919931173325e-02 2.7613049745559692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1956 8.0947913229465485e-03</internalNodes>
          <leafValues>
            2.8445359319448471e-02 -3.9388808608055115e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1957 -7.0019601844251156e-04</internalNodes>
          <leafValues>
            1.2199380248785019e-01 -9.2714257538318634e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1958 3.4412490203976631e-03</internalNodes>
          <leafValues>
            -4.8972681164741516e-02 2.0617230236530304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1959 -1.6337490081787109e-01</internalNodes>
          <leafValues>
            -6.1850237846374512e-01 1.6467820852994919e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1960 6.5640709362924099e-03</internalNodes>
          <leafValues>
            1.1007189750671387e-01 -9.2340007424354553e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1961 4.4708838686347008e-04</internalNodes>
          <leafValues>
            -1.3933309912681580e-01 7.7039696276187897e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1962 1.7568700015544891e-02</internalNodes>
          <leafValues>
            9.7569692879915237e-03 -8.0032902956008911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1963 -1.9571769516915083e-03</internalNodes>
          <leafValues>
            2.8000330924987793e-01 -3.6428239196538925e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1964 5.1913037896156311e-04</internalNodes>
          <leafValues>
            5.3515341132879257e-02 -1.9425579905509949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1965 9.6273031085729599e-03</internalNodes>
          <leafValues>
            3.1317751854658127e-02 -3.1802541017532349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1966 -5.0332810729742050e-02</internalNodes>
          <leafValues>
            5.6659060716629028e-01 -1.8494980409741402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1967 -6.4624901860952377e-03</internalNodes>
          <leafValues>
            -4.1894671320915222e-01 2.7350850403308868e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1968 -5.2857249975204468e-03</internalNodes>
          <leafValues>
            1.7756509780883789e-01 -5.8377739042043686e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1969 9.9454462528228760e-02</internalNodes>
          <leafValues>
            1.6487719491124153e-02 -5.8526170253753662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1970 2.1917840058449656e-04</internalNodes>
          <leafValues>
            -1.0714250057935715e-01 9.1884173452854156e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1971 -4.3873358663404360e-05</internalNodes>
          <leafValues>
            7.8036926686763763e-02 -1.2723919749259949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1972 -6.7227642284706235e-04</internalNodes>
          <leafValues>
            -2.5709420442581177e-01 3.8843378424644470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1973 1.1754270235542208e-04</internalNodes>
          <leafValues>
            -7.9695962369441986e-02 1.2093970179557800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1974 4.6061190962791443e-01</internalNodes>
          <leafValues>
            1.3886069878935814e-02 -6.5241271257400513e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1975 1.1115600354969501e-02</internalNodes>
          <leafValues>
            1.3871660456061363e-02 -6.0222518444061279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1976 9.0776477009057999e-03</internalNodes>
          <leafValues>
            -3.6118660122156143e-02 2.5702419877052307e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1977 -4.9597548786550760e-04</internalNodes>
          <leafValues>
            1.1017049849033356e-01 -8.9249506592750549e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1978 1.5807070303708315e-03</internalNodes>
          <leafValues>
            4.8131279647350311e-02 -2.0215910673141479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1979 -6.9012932479381561e-02</internalNodes>
          <leafValues>
            -8.1536060571670532e-01 1.0660010389983654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1980 1.9330780196469277e-04</internalNodes>
          <leafValues>
            -1.1231829971075058e-01 8.5046432912349701e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1981 7.8813207801431417e-04</internalNodes>
          <leafValues>
            -5.5200818926095963e-02 1.7654439806938171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1982 9.5367128960788250e-04</internalNodes>
          <leafValues>
            5.4411198943853378e-02 -1.8674199283123016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1983 -2.3191540967673063e-03</internalNodes>
          <leafValues>
            -2.7544409036636353e-01 3.8513321429491043e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1984 9.5087959198281169e-04</internalNodes>
          <leafValues>
            -6.8218901753425598e-02 1.6082139313220978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1985 9.5385108143091202e-03</internalNodes>
          <leafValues>
            -3.8826879113912582e-02 3.0370831489562988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1986 -1.4489189721643925e-02</internalNodes>
          <leafValues>
            -4.6989730000495911e-01 2.3550020530819893e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1987 1.0756050236523151e-02</internalNodes>
          <leafValues>
            2.0565100014209747e-02 -4.7243130207061768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1988 -2.0074830390512943e-03</internalNodes>
          <leafValues>
            -2.7946698665618896e-01 3.6021549254655838e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1989 -1.7316909506917000e-03</internalNodes>
          <leafValues>
            2.0902790129184723e-01 -4.6300981193780899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1990 1.5234799683094025e-01</internalNodes>
          <leafValues>
            1.4934250153601170e-02 -6.0461127758026123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1991 6.3340878114104271e-04</internalNodes>
          <leafValues>
            5.0307150930166245e-02 -1.8277199566364288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1992 -8.2793915644288063e-03</internalNodes>
          <leafValues>
            3.6463031172752380e-01 -2.6474289596080780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1993 1.3667670078575611e-02</internalNodes>
          <leafValues>
            1.2511620298027992e-02 -8.9023828506469727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1994 2.0979309920221567e-03</internalNodes>
          <leafValues>
            -8.0247193574905396e-02 1.2989950180053711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1995 -8.9776562526822090e-03</internalNodes>
          <leafValues>
            1.7411080002784729e-01 -6.1771109700202942e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1996 1.2094390112906694e-03</internalNodes>
          <leafValues>
            6.8711720407009125e-02 -1.6561290621757507e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1997 6.8200258538126945e-03</internalNodes>
          <leafValues>
            5.7795759290456772e-02 -1.8231619894504547e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1998 -1.8268059939146042e-03</internalNodes>
          <leafValues>
            1.3340330123901367e-01 -7.5343966484069824e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1999 7.9908408224582672e-03</internalNodes>
          <leafValues>
            -4.5094471424818039e-02 2.4594159424304962e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2000 -2.5262041017413139e-03</internalNodes>
          <leafValues>
            -2.0763960480690002e-01 5.2334129810333252e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2001 -7.4825510382652283e-02</internalNodes>
          <leafValues>
            -5.4688757658004761e-01 1.7803389579057693e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2002 -3.3099399879574776e-03</internalNodes>
          <leafValues>
            3.3455818891525269e-01 -2.8966419398784637e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2003 8.2276277244091034e-03</internalNodes>
          <leafValues>
            4.1579861193895340e-02 -2.6652270555496216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2004 3.1686299480497837e-03</internalNodes>
          <leafValues>
            -4.1817110031843185e-02 2.9769781231880188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2005 1.5170290134847164e-02</internalNodes>
          <leafValues>
            4.3392360210418701e-02 -2.4617969989776611e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2006 -1.5946379862725735e-03</internalNodes>
          <leafValues>
            1.5057189762592316e-01 -7.3017738759517670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2007 -8.5226353257894516e-03</internalNodes>
          <leafValues>
            -1.5050080418586731e-01 6.9656036794185638e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2008 -1.1418120004236698e-02</internalNodes>
          <leafValues>
            1.2974749505519867e-01 -9.5122329890727997e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2009 -2.8856399655342102e-01</internalNodes>
          <leafValues>
            -2.1124540269374847e-01 4.7410819679498672e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2010 -3.9014229550957680e-03</internalNodes>
          <leafValues>
            -2.6843780279159546e-01 3.8698658347129822e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2011 -3.5567739978432655e-03</internalNodes>
          <leafValues>
            2.3385030031204224e-01 -4.5723881572484970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2012 -6.4394129440188408e-03</internalNodes>
          <leafValues>
            -6.0463881492614746e-01 1.6156049445271492e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2013 -7.4861319735646248e-03</internalNodes>
          <leafValues>
            1.6867969930171967e-01 -5.5975880473852158e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2014 2.3621210129931569e-04</internalNodes>
          <leafValues>
            5.3596749901771545e-02 -2.1872919797897339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2015 2.6099249720573425e-02</internalNodes>
          <leafValues>
            -5.3937491029500961e-02 2.2728930413722992e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2016 -1.7809759592637420e-03</internalNodes>
          <leafValues>
            8.6759522557258606e-02 -1.2009979784488678e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2017 -1.1987469770247117e-04</internalNodes>
          <leafValues>
            -1.5347549319267273e-01 7.0707783102989197e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2018 -6.8248361349105835e-03</internalNodes>
          <leafValues>
            -3.7341019511222839e-01 2.6779960840940475e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2019 -1.3119089999236166e-04</internalNodes>
          <leafValues>
            -1.1640869826078415e-01 8.7211161851882935e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2020 -1.8228540429845452e-03</internalNodes>
          <leafValues>
            1.5664499998092651e-01 -6.8006090819835663e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2021 2.6267999783158302e-03</internalNodes>
          <leafValues>
            -3.6987219005823135e-02 2.6393121480941772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2022 -7.0677183568477631e-02</internalNodes>
          <leafValues>
            -2.8295999765396118e-01 3.5035520792007446e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2023 1.8061319366097450e-02</internalNodes>
          <leafValues>
            -2.8041649609804153e-02 3.5313779115676880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2024 9.2649407451972365e-04</internalNodes>
          <leafValues>
            4.4600278139114380e-02 -2.2788539528846741e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2025 -5.3023721557110548e-04</internalNodes>
          <leafValues>
            -2.0866680145263672e-01 6.2718503177165985e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2026 3.6058931145817041e-03</internalNodes>
          <leafValues>
            -6.7796908318996429e-02 1.4900009334087372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2027 8.5915643721818924e-03</internalNodes>
          <leafValues>
            -4.5626759529113770e-02 2.3078480362892151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2028 -8.8329352438449860e-03</internalNodes>
          <leafValues>
            -4.1117089986801147e-01 2.8230689465999603e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2029 4.0959479520097375e-04</internalNodes>
          <leafValues>
            5.3656630218029022e-02 -1.8243549764156342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2030 -2.5011589750647545e-03</internalNodes>
          <leafValues>
            1.6313549876213074e-01 -6.0954701155424118e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2031 -1.4622169546782970e-02</internalNodes>
          <leafValues>
            -4.9988400936126709e-01 1.8572760745882988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2032 -6.3790678977966309e-02</internalNodes>
          <leafValues>
            -4.8329600691795349e-01 1.7903389409184456e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2033 -1.6671139746904373e-02</internalNodes>
          <leafValues>
            -2.6661589741706848e-01 3.4886009991168976e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2034 -1.2526069767773151e-02</internalNodes>
          <leafValues>
            3.4061339497566223e-01 -2.8094800189137459e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2035 4.8325158655643463e-02</internalNodes>
          <leafValues>
            -3.3176191151142120e-02 2.9025658965110779e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2036 1.3246550224721432e-03</internalNodes>
          <leafValues>
            3.7181440740823746e-02 -2.6850658655166626e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2037 -2.2221319377422333e-01</internalNodes>
          <leafValues>
            -8.9892768859863281e-01 1.0064439848065376e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2038 1.2954319827258587e-03</internalNodes>
          <leafValues>
            -1.0161759704351425e-01 9.0588621795177460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2039 1.3794669881463051e-02</internalNodes>
          <leafValues>
            -7.4244648218154907e-02 1.4314259588718414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2040 8.5643801139667630e-04</internalNodes>
          <leafValues>
            5.9753969311714172e-02 -1.8660190701484680e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2041 -2.3317540064454079e-02</internalNodes>
          <leafValues>
            -6.9259917736053467e-01 1.3667319901287556e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2042 1.6281680436804891e-03</internalNodes>
          <leafValues>
            -6.1060748994350433e-02 1.5505290031433105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2043 -1.2380329892039299e-02</internalNodes>
          <leafValues>
            -1.5146850049495697e-01 6.1767600476741791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2044 1.8393599893897772e-03</internalNodes>
          <leafValues>
            -3.7167988717556000e-02 2.4822179973125458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2045 3.5529870074242353e-03</internalNodes>
          <leafValues>
            -2.9200790449976921e-02 3.3592289686203003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2046 1.0305979521945119e-03</internalNodes>
          <leafValues>
            3.7694081664085388e-02 -2.9085698723793030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2047 2.9916960556874983e-05</internalNodes>
          <leafValues>
            -8.8014192879199982e-02 1.0515210032463074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2048 -4.1505339322611690e-04</internalNodes>
          <leafValues>
            6.5726242959499359e-02 -1.5021100640296936e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2049 -1.4631619706051424e-05</internalNodes>
          <leafValues>
            7.8170351684093475e-02 -1.1962439864873886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2050 -4.3779090046882629e-03</internalNodes>
          <leafValues>
            2.0752459764480591e-01 -5.2089329808950424e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2051 4.7036199248395860e-04</internalNodes>
          <leafValues>
            6.3348479568958282e-02 -1.8767729401588440e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2052 1.4788640328333713e-05</internalNodes>
          <leafValues>
            -9.5828853547573090e-02 1.1213099956512451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2053 3.7048431113362312e-04</internalNodes>
          <leafValues>
            -9.8723009228706360e-02 9.8647676408290863e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2054 -1.8590339459478855e-03</internalNodes>
          <leafValues>
            -2.6873630285263062e-01 3.8352578878402710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2055 -7.0764529518783092e-03</internalNodes>
          <leafValues>
            -1.5984000265598297e-01 5.7841330766677856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2056 1.4920010231435299e-02</internalNodes>
          <leafValues>
            -5.1178149878978729e-02 1.9242909550666809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2057 -5.0713191740214825e-03</internalNodes>
          <leafValues>
            1.3863259553909302e-01 -1.1121229827404022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2058 -1.5005500055849552e-02</internalNodes>
          <leafValues>
            4.8583930730819702e-01 -1.8811760470271111e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2059 -2.0439480431377888e-03</internalNodes>
          <leafValues>
            -3.2754859328269958e-01 2.7816310524940491e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2060 -1.3060690253041685e-04</internalNodes>
          <leafValues>
            9.8868042230606079e-02 -8.4957577288150787e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2061 8.8742617517709732e-03</internalNodes>
          <leafValues>
            -2.5235600769519806e-02 3.2389879226684570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2062 7.0397509261965752e-04</internalNodes>
          <leafValues>
            5.6327521800994873e-02 -1.7392079532146454e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2063 -2.5402469560503960e-02</internalNodes>
          <leafValues>
            1.9675390422344208e-01 -4.7362301498651505e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2064 -9.3743661418557167e-03</internalNodes>
          <leafValues>
            -1.5204219520092010e-01 5.9932630509138107e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>178</maxWeakCount>
      <stageThreshold>-1.3418790102005005e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 2065 4.0453020483255386e-02</internalNodes>
          <leafValues>
            -2.3637829720973969e-01 2.8865531086921692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2066 -1.1056049726903439e-02</internalNodes>
          <leafValues>
            1.6062900424003601e-01 -2.6259741187095642e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2067 -3.9778949576430023e-04</internalNodes>
          <leafValues>
            1.1591099947690964e-01 -2.7081018686294556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2068 1.0191530454903841e-03</internalNodes>
          <leafValues>
            -2.0969370007514954e-01 1.3642899692058563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2069 3.6101979203522205e-03</internalNodes>
          <leafValues>
            -2.1725459396839142e-01 1.2617790699005127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2070 4.4545531272888184e-04</internalNodes>
          <leafValues>
            -1.5974539518356323e-01 1.2596489489078522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2071 5.8226222172379494e-03</internalNodes>
          <leafValues>
            -1.5484449267387390e-01 9.7783811390399933e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2072 -2.1416260860860348e-03</internalNodes>
          <leafValues>
            -3.6377671360969543e-01 4.0103349834680557e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2073 -2.6691620587371290e-04</internalNodes>
          <leafValues>
            8.4470756351947784e-02 -1.7496100068092346e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2074 -5.4352330043911934e-03</internalNodes>
          <leafValues>
            -3.1830930709838867e-01 4.9786038696765900e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2075 -1.5426309546455741e-03</internalNodes>
          <leafValues>
            -2.1333709359169006e-01 6.4884513616561890e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2076 -2.7932289522141218e-03</internalNodes>
          <leafValues>
            2.5483250617980957e-01 -6.5170928835868835e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2077 1.3845940120518208e-03</internalNodes>
          <leafValues>
            3.9304580539464951e-02 -3.7404829263687134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2078 -3.2193479128181934e-03</internalNodes>
          <leafValues>
            2.6290428638458252e-01 -5.6396361440420151e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2079 -9.7977351397275925e-03</internalNodes>
          <leafValues>
            3.2044389843940735e-01 -4.6382289379835129e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2080 -1.7625789623707533e-03</internalNodes>
          <leafValues>
            1.5050819516181946e-01 -8.8892437517642975e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2081 -3.6096889525651932e-02</internalNodes>
          <leafValues>
            -4.3137839436531067e-01 3.1785801053047180e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2082 2.0813369192183018e-03</internalNodes>
          <leafValues>
            -6.5957918763160706e-02 1.9275289773941040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2083 -6.0533690266311169e-03</internalNodes>
          <leafValues>
            -3.1374609470367432e-01 5.1007431000471115e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2084 3.7253410555422306e-03</internalNodes>
          <leafValues>
            -6.1402589082717896e-02 2.5631371140480042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2085 5.0668260082602501e-03</internalNodes>
          <leafValues>
            5.7962730526924133e-02 -2.4340160191059113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2086 2.8038739692419767e-03</internalNodes>
          <leafValues>
            -7.0329703390598297e-02 2.1375860273838043e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2087 1.5925259795039892e-03</internalNodes>
          <leafValues>
            2.6637760922312737e-02 -5.1129138469696045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2088 2.9422679290291853e-05</internalNodes>
          <leafValues>
            -2.1710200607776642e-01 6.4985051751136780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2089 -2.2399190129362978e-05</internalNodes>
          <leafValues>
            8.1582568585872650e-02 -1.5135610103607178e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2090 6.7072827368974686e-04</internalNodes>
          <leafValues>
            1.0502190142869949e-01 -1.1787360161542892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2091 -1.5262300148606300e-03</internalNodes>
          <leafValues>
            -3.4620371460914612e-01 3.9244089275598526e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2092 1.8151829717680812e-03</internalNodes>
          <leafValues>
            -7.4669457972049713e-02 1.6847759485244751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2093 5.8078771689906716e-04</internalNodes>
          <leafValues>
            -9.7952410578727722e-02 1.4192749559879303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2094 -8.9623313397169113e-03</internalNodes>
          <leafValues>
            -1.9601620733737946e-01 6.6268041729927063e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2095 1.1146809905767441e-01</internalNodes>
          <leafValues>
            1.7000140622258186e-02 -6.4917707443237305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2096 -1.7872039461508393e-04</internalNodes>
          <leafValues>
            -1.4053599536418915e-01 8.0108702182769775e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2097 -4.6587768010795116e-03</internalNodes>
          <leafValues>
            1.9530229270458221e-01 -5.8602340519428253e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2098 3.4576000180095434e-03</internalNodes>
          <leafValues>
            5.9805799275636673e-02 -2.1990789473056793e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2099 -1.9979270291514695e-04</internalNodes>
          <leafValues>
            -1.3726149499416351e-01 8.3430230617523193e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2100 -4.8079751431941986e-03</internalNodes>
          <leafValues>
            5.5041921138763428e-01 -2.0715299993753433e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2101 -7.3389292083447799e-06</internalNodes>
          <leafValues>
            7.5302027165889740e-02 -1.4486590027809143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2102 -3.5799799952656031e-03</internalNodes>
          <leafValues>
            2.6277220249176025e-01 -4.2550459504127502e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2103 1.1689850362017751e-03</internalNodes>
          <leafValues>
            -1.0984169691801071e-01 1.2971849739551544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2104 3.2639548182487488e-02</internalNodes>
          <leafValues>
            3.1038379296660423e-02 -3.9474260807037354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2105 1.1596709955483675e-03</internalNodes>
          <leafValues>
            5.2021898329257965e-02 -2.2035829722881317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2106 -1.4262240147218108e-03</internalNodes>
          <leafValues>
            1.0745699703693390e-01 -1.0067079961299896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2107 -2.3668329417705536e-01</internalNodes>
          <leafValues>
            -7.3174351453781128e-01 1.6999609768390656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2108 1.9279429398011416e-04</internalNodes>
          <leafValues>
            -1.3248440623283386e-01 7.8186027705669403e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2109 -1.7292149364948273e-02</internalNodes>
          <leafValues>
            -9.7199842333793640e-02 1.1069560050964355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2110 -1.2431619688868523e-03</internalNodes>
          <leafValues>
            1.7741470038890839e-01 -7.2548337280750275e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2111 2.1754560293629766e-05</internalNodes>
          <leafValues>
            -9.6952050924301147e-02 1.0899409651756287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2112 3.0975879053585231e-04</internalNodes>
          <leafValues>
            6.2249891459941864e-02 -1.7384719848632812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2113 -1.1590570211410522e-02</internalNodes>
          <leafValues>
            2.6162809133529663e-01 -4.1994079947471619e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2114 1.8150920048356056e-02</internalNodes>
          <leafValues>
            2.6353549212217331e-02 -4.4685411453247070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2115 8.0223509576171637e-04</internalNodes>
          <leafValues>
            -1.2143869698047638e-01 8.7092787027359009e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2116 -1.4258639421314001e-03</internalNodes>
          <leafValues>
            1.9236080348491669e-01 -5.2987430244684219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2117 -2.4536260752938688e-04</internalNodes>
          <leafValues>
            -1.6683700680732727e-01 6.5604820847511292e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2118 2.2050029656384140e-05</internalNodes>
          <leafValues>
            -9.3477472662925720e-02 1.0711719840764999e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2119 4.7658861149102449e-04</internalNodes>
          <leafValues>
            -8.0596633255481720e-02 1.2512689828872681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2120 4.0533850551582873e-04</internalNodes>
          <leafValues>
            6.8990617990493774e-02 -1.5740759670734406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2121 -1.6471749171614647e-02</internalNodes>
          <leafValues>
            -5.9667861461639404e-01 1.8876109272241592e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2122 2.2267159074544907e-03</internalNodes>
          <leafValues>
            -4.5803830027580261e-02 2.3071089386940002e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2123 4.9383189529180527e-02</internalNodes>
          <leafValues>
            1.9837729632854462e-02 -5.9306108951568604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2124 8.6411498486995697e-03</internalNodes>
          <leafValues>
            2.8697369620203972e-02 -3.5161119699478149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2125 -4.8241391777992249e-03</internalNodes>
          <leafValues>
            2.2474339604377747e-01 -4.8463210463523865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2126 -8.6174849420785904e-03</internalNodes>
          <leafValues>
            -5.7088959217071533e-01 1.9183190539479256e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2127 -5.7220697635784745e-04</internalNodes>
          <leafValues>
            1.1697269976139069e-01 -8.8938057422637939e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2128 1.1997730471193790e-03</internalNodes>
          <leafValues>
            8.4181122481822968e-02 -1.2565499544143677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2129 2.6049909647554159e-03</internalNodes>
          <leafValues>
            5.9500031173229218e-02 -2.0638149976730347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2130 -1.4789920533075929e-03</internalNodes>
          <leafValues>
            2.5114980340003967e-01 -4.7535050660371780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2131 -2.5746721029281616e-01</internalNodes>
          <leafValues>
            -7.3038768768310547e-01 1.5440680086612701e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2132 -1.2104290071874857e-03</internalNodes>
          <leafValues>
            1.8646970391273499e-01 -5.5789809674024582e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2133 3.4140399657189846e-04</internalNodes>
          <leafValues>
            6.7707672715187073e-02 -1.5597160160541534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2134 3.1749058980494738e-03</internalNodes>
          <leafValues>
            3.5003460943698883e-02 -2.9529309272766113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2135 4.4338819384574890e-01</internalNodes>
          <leafValues>
            1.4550019986927509e-02 -6.1034661531448364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2136 3.9458259940147400e-02</internalNodes>
          <leafValues>
            -4.5779328793287277e-02 2.2927519679069519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2137 3.0410829931497574e-03</internalNodes>
          <leafValues>
            1.6304129734635353e-02 -5.7491117715835571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2138 -1.4853020012378693e-01</internalNodes>
          <leafValues>
            -5.6220901012420654e-01 1.5771050006151199e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2139 4.4339009036775678e-05</internalNodes>
          <leafValues>
            -9.1284371912479401e-02 1.0920979827642441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2140 2.2139810025691986e-03</internalNodes>
          <leafValues>
            -4.7668289393186569e-02 2.2291789948940277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2141 8.7831966578960419e-02</internalNodes>
          <leafValues>
            2.6718059554696083e-02 -4.0396329760551453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2142 -2.2798930294811726e-03</internalNodes>
          <leafValues>
            -1.6160930693149567e-01 6.6071107983589172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2143 -1.4653969628852792e-05</internalNodes>
          <leafValues>
            8.5298359394073486e-02 -1.2724019587039948e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2144 1.2313240440562367e-03</internalNodes>
          <leafValues>
            -6.5917477011680603e-02 1.6606420278549194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2145 4.5110988616943359e-01</internalNodes>
          <leafValues>
            1.3457960449159145e-02 -7.1525502204895020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2146 -2.4518640711903572e-02</internalNodes>
          <leafValues>
            -4.3282639980316162e-01 2.0400719717144966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2147 -1.1901959805982187e-04</internalNodes>
          <leafValues>
            8.9420333504676819e-02 -1.1834760010242462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2148 -1.3584910193458200e-03</internalNodes>
          <leafValues>
            2.4722290039062500e-01 -4.3907400220632553e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2149 6.9289728999137878e-03</internalNodes>
          <leafValues>
            -5.6832619011402130e-02 1.6665740311145782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2150 -6.9041848182678223e-03</internalNodes>
          <leafValues>
            -1.2742209434509277e-01 7.9310603439807892e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2151 1.2964820489287376e-03</internalNodes>
          <leafValues>
            7.2462439537048340e-02 -1.6863870620727539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2152 2.3060059174895287e-02</internalNodes>
          <leafValues>
            -5.0913080573081970e-02 2.1664789319038391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2153 -4.0960568934679031e-02</internalNodes>
          <leafValues>
            -5.6479138135910034e-01 1.9609550014138222e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2154 7.4867479270324111e-05</internalNodes>
          <leafValues>
            -6.9450333714485168e-02 1.4615139365196228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2155 -6.8458272144198418e-03</internalNodes>
          <leafValues>
            6.6049978137016296e-02 -2.0840729773044586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2156 1.9395649433135986e-02</internalNodes>
          <leafValues>
            1.6168899834156036e-02 -5.6396162509918213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2157 -1.6121419321279973e-04</internalNodes>
          <leafValues>
            -1.3194569945335388e-01 7.4094116687774658e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2158 6.6511691547930241e-03</internalNodes>
          <leafValues>
            -5.5261820554733276e-02 1.9894389808177948e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2159 4.5172171667218208e-03</internalNodes>
          <leafValues>
            3.2863661646842957e-02 -3.0980890989303589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2160 -4.0247041732072830e-02</internalNodes>
          <leafValues>
            -6.8980348110198975e-01 1.2438739649951458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2161 7.2544030444987584e-06</internalNodes>
          <leafValues>
            -9.5949873328208923e-02 9.7919799387454987e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2162 -1.6025650501251221e-01</internalNodes>
          <leafValues>
            4.9472638964653015e-01 -1.8643429502844810e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2163 5.0598900998011231e-04</internalNodes>
          <leafValues>
            -1.2216579914093018e-01 8.6699098348617554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2164 -1.0506899654865265e-01</internalNodes>
          <leafValues>
            -8.5855627059936523e-01 8.2870386540889740e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2165 -1.8218380212783813e-01</internalNodes>
          <leafValues>
            -5.8477312326431274e-01 1.3160600326955318e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2166 1.6435410827398300e-02</internalNodes>
          <leafValues>
            1.6296360641717911e-02 -5.5137562751770020e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2167 1.9282519817352295e-02</internalNodes>
          <leafValues>
            -2.5027479976415634e-02 4.3645161390304565e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2168 3.4772949293255806e-03</internalNodes>
          <leafValues>
            3.1632781028747559e-02 -2.9246759414672852e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2169 2.2620869800448418e-02</internalNodes>
          <leafValues>
            -2.3985739797353745e-02 4.3105301260948181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2170 -1.8172320723533630e-01</internalNodes>
          <leafValues>
            -1.8037860095500946e-01 5.1903489977121353e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2171 -4.3819830752909184e-03</internalNodes>
          <leafValues>
            -2.8302851319313049e-01 3.3024039119482040e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2172 -1.5246120281517506e-02</internalNodes>
          <leafValues>
            2.3519919812679291e-01 -4.1242249310016632e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2173 3.9043289422988892e-01</internalNodes>
          <leafValues>
            2.8530629351735115e-02 -3.5845771431922913e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2174 3.9103450253605843e-03</internalNodes>
          <leafValues>
            -5.1523748785257339e-02 1.7829769849777222e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2175 -1.0847560130059719e-02</internalNodes>
          <leafValues>
            -4.8355281352996826e-01 1.8765790387988091e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2176 5.7015339843928814e-03</internalNodes>
          <leafValues>
            1.2250830419361591e-02 -7.0457488298416138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2177 -1.1917110532522202e-03</internalNodes>
          <leafValues>
            1.8404430150985718e-01 -5.0144620239734650e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2178 4.0988530963659286e-04</internalNodes>
          <leafValues>
            -9.7399666905403137e-02 1.0874579846858978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2179 4.5295488089323044e-03</internalNodes>
          <leafValues>
            4.5356839895248413e-02 -2.1069140732288361e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2180 -5.4893731139600277e-03</internalNodes>
          <leafValues>
            2.9642790555953979e-01 -3.5870831459760666e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2181 1.9906361121684313e-03</internalNodes>
          <leafValues>
            3.4332871437072754e-02 -3.1506469845771790e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2182 8.3358466625213623e-02</internalNodes>
          <leafValues>
            1.9684519618749619e-02 -4.4279980659484863e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2183 3.0363420955836773e-03</internalNodes>
          <leafValues>
            -3.3693831413984299e-02 2.6669681072235107e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2184 5.7799968868494034e-02</internalNodes>
          <leafValues>
            8.5875885561108589e-03 -9.8965817689895630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2185 -7.8585641458630562e-03</internalNodes>
          <leafValues>
            2.0088459551334381e-01 -4.6583641320466995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2186 1.9253200152888894e-03</internalNodes>
          <leafValues>
            4.7922369092702866e-02 -2.2640110552310944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2187 1.0996909812092781e-02</internalNodes>
          <leafValues>
            1.6258660703897476e-02 -5.4048168659210205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2188 1.6405170026700944e-04</internalNodes>
          <leafValues>
            -1.1542510241270065e-01 7.6001413166522980e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2189 5.3780381567776203e-03</internalNodes>
          <leafValues>
            1.1179029941558838e-01 -8.4179848432540894e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2190 2.2905960213392973e-03</internalNodes>
          <leafValues>
            -5.7969480752944946e-02 1.6899429261684418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2191 6.3102580606937408e-03</internalNodes>
          <leafValues>
            4.1471399366855621e-02 -2.0478209853172302e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2192 -1.4342570304870605e-01</internalNodes>
          <leafValues>
            -7.8573477268218994e-01 1.1634309776127338e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2193 1.2364640133455396e-03</internalNodes>
          <leafValues>
            -5.1800731569528580e-02 1.7734350264072418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2194 -2.0046550780534744e-02</internalNodes>
          <leafValues>
            -3.1420910358428955e-01 2.8849070891737938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2195 1.0868109762668610e-01</internalNodes>
          <leafValues>
            1.6183530911803246e-02 -5.1956307888031006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2196 5.1173489540815353e-02</internalNodes>
          <leafValues>
            -3.2460309565067291e-02 3.1230181455612183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2197 1.3251069933176041e-02</internalNodes>
          <leafValues>
            2.3655060678720474e-02 -4.4210249185562134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2198 -2.0110961049795151e-03</internalNodes>
          <leafValues>
            1.0359399765729904e-01 -9.3961462378501892e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2199 -3.2843051012605429e-03</internalNodes>
          <leafValues>
            3.3196929097175598e-01 -2.9921280220150948e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2200 8.8341237278655171e-04</internalNodes>
          <leafValues>
            5.9891819953918457e-02 -1.6192750632762909e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2201 8.4265992045402527e-03</internalNodes>
          <leafValues>
            -3.6928750574588776e-02 2.3691199719905853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2202 -1.4503750207950361e-05</internalNodes>
          <leafValues>
            7.7373847365379333e-02 -1.3290609419345856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2203 8.0891689285635948e-03</internalNodes>
          <leafValues>
            2.8817569836974144e-02 -3.0961230397224426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2204 1.0339939966797829e-02</internalNodes>
          <leafValues>
            -2.4850569665431976e-02 3.7060049176216125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2205 -2.2790539078414440e-03</internalNodes>
          <leafValues>
            -2.2051370143890381e-01 4.1877530515193939e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2206 -1.7716860165819526e-03</internalNodes>
          <leafValues>
            1.4205080270767212e-01 -6.5252363681793213e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2207 -6.9317207671701908e-03</internalNodes>
          <leafValues>
            -3.3556079864501953e-01 2.7605969458818436e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2208 -4.2506060563027859e-03</internalNodes>
          <leafValues>
            2.3591980338096619e-01 -3.7345319986343384e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2209 1.5317599754780531e-03</internalNodes>
          <leafValues>
            3.9657011628150940e-02 -2.3438200354576111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2210 1.4941049739718437e-03</internalNodes>
          <leafValues>
            -6.0311999171972275e-02 1.4468440413475037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2211 -5.2249869331717491e-03</internalNodes>
          <leafValues>
            -4.0660250186920166e-01 2.3257270455360413e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2212 6.4759532688185573e-04</internalNodes>
          <leafValues>
            6.4828239381313324e-02 -1.2987309694290161e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2213 3.2836120226420462e-04</internalNodes>
          <leafValues>
            6.1917629092931747e-02 -1.4835810661315918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2214 -3.4691279288381338e-03</internalNodes>
          <leafValues>
            1.5662840008735657e-01 -5.7200349867343903e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2215 4.5903379213996232e-04</internalNodes>
          <leafValues>
            5.2517898380756378e-02 -1.9093179702758789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2216 -2.6641879230737686e-03</internalNodes>
          <leafValues>
            1.5235909819602966e-01 -6.8154700100421906e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2217 -8.2513149827718735e-03</internalNodes>
          <leafValues>
            3.6680310964584351e-01 -2.8480609878897667e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2218 7.1076201274991035e-03</internalNodes>
          <leafValues>
            1.5445350110530853e-01 -6.7992970347404480e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2219 -4.3808001279830933e-01</internalNodes>
          <leafValues>
            -2.8871530294418335e-01 3.6639489233493805e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2220 6.3719082390889525e-04</internalNodes>
          <leafValues>
            -1.5995030105113983e-01 5.9860341250896454e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2221 -1.9303169392514974e-04</internalNodes>
          <leafValues>
            8.6703971028327942e-02 -1.0924819856882095e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2222 3.0723758973181248e-03</internalNodes>
          <leafValues>
            4.8543959856033325e-02 -1.7700059711933136e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2223 1.8341860268265009e-03</internalNodes>
          <leafValues>
            -5.1901239901781082e-02 1.8232129514217377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2224 6.3172310590744019e-02</internalNodes>
          <leafValues>
            2.3308899253606796e-02 -4.2870610952377319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2225 2.4458649568259716e-03</internalNodes>
          <leafValues>
            -8.6425289511680603e-02 1.1974500119686127e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2226 1.1953969951719046e-03</internalNodes>
          <leafValues>
            1.1685889959335327e-01 -1.0430490225553513e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2227 3.1024610507301986e-04</internalNodes>
          <leafValues>
            6.2281988561153412e-02 -1.9196020066738129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2228 -3.1970158219337463e-02</internalNodes>
          <leafValues>
            -6.4184898138046265e-01 1.3087569735944271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2229 -1.0163170518353581e-03</internalNodes>
          <leafValues>
            -2.5210660696029663e-01 3.4096211194992065e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2230 -5.1776540931314230e-04</internalNodes>
          <leafValues>
            1.1874090135097504e-01 -8.2813777029514313e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2231 -4.0794219821691513e-03</internalNodes>
          <leafValues>
            -1.6135309636592865e-01 6.5708972513675690e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2232 9.9409874528646469e-03</internalNodes>
          <leafValues>
            -3.0160220339894295e-02 3.5104531049728394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2233 1.9788760691881180e-03</internalNodes>
          <leafValues>
            -4.4945359230041504e-02 2.3295649886131287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2234 1.0975249856710434e-01</internalNodes>
          <leafValues>
            1.6620220616459846e-02 -6.0423362255096436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2235 -9.2024728655815125e-03</internalNodes>
          <leafValues>
            -5.6000357866287231e-01 1.4122909866273403e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2236 5.8626191457733512e-04</internalNodes>
          <leafValues>
            -1.0622119903564453e-01 8.4198087453842163e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2237 3.3601750619709492e-03</internalNodes>
          <leafValues>
            -2.1583529189229012e-02 4.1820129752159119e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2238 -4.8143669962882996e-02</internalNodes>
          <leafValues>
            -7.2092157602310181e-01 1.4954459853470325e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2239 1.2209859676659107e-02</internalNodes>
          <leafValues>
            2.1544290706515312e-02 -3.5482150316238403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2240 -3.9961449801921844e-02</internalNodes>
          <leafValues>
            -8.8848268985748291e-01 9.4328429549932480e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2241 1.5312479808926582e-03</internalNodes>
          <leafValues>
            -6.4070880413055420e-02 1.3569630682468414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2242 8.9791123173199594e-05</internalNodes>
          <leafValues>
            5.0932768732309341e-02 -1.8393670022487640e-01</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>195</maxWeakCount>
      <stageThreshold>-1.3934370279312134e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 2243 -3.8741368800401688e-02</internalNodes>
          <leafValues>
            2.8778830170631409e-01 -2.3312190175056458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2244 -2.5511500425636768e-03</internalNodes>
          <leafValues>
            2.5108599662780762e-01 -2.1116070449352264e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2245 -2.7973129181191325e-04</internalNodes>
          <leafValues>
            8.9916922152042389e-02 -3.4069269895553589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2246 1.1981100542470813e-03</internalNodes>
          <leafValues>
            -2.2542229294776917e-01 1.3602660596370697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2247 -5.6686070747673512e-03</internalNodes>
          <leafValues>
            8.2847259938716888e-02 -2.8080710768699646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2248 -2.7642669738270342e-04</internalNodes>
          <leafValues>
            1.0485479980707169e-01 -1.8848650157451630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2249 2.0516710355877876e-03</internalNodes>
          <leafValues>
            3.4714280627667904e-03 -4.8608478903770447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2250 -1.4435249795496929e-05</internalNodes>
          <leafValues>
            8.4275819361209869e-02 -1.9356100261211395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2251 7.4418791336938739e-04</internalNodes>
          <leafValues>
            -1.2526750564575195e-01 1.1769519746303558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2252 -4.9923241138458252e-02</internalNodes>
          <leafValues>
            -4.0080299973487854e-01 2.7910390868782997e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2253 9.2694535851478577e-03</internalNodes>
          <leafValues>
            -9.1088913381099701e-02 1.7550450563430786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2254 -7.4646030552685261e-03</internalNodes>
          <leafValues>
            1.6380469501018524e-01 -1.0385499894618988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2255 -8.1985909491777420e-03</internalNodes>
          <leafValues>
            -1.9168980419635773e-01 8.5415020585060120e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2256 -8.1690691877156496e-04</internalNodes>
          <leafValues>
            -3.0793309211730957e-01 4.0833581238985062e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2257 2.8902110643684864e-03</internalNodes>
          <leafValues>
            -5.0324201583862305e-02 2.9259419441223145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2258 8.0008199438452721e-03</internalNodes>
          <leafValues>
            -4.6863578259944916e-02 3.1964871287345886e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2259 -5.8349180035293102e-03</internalNodes>
          <leafValues>
            -1.5489180386066437e-01 8.8137261569499969e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2260 -1.2492289533838630e-03</internalNodes>
          <leafValues>
            -3.6294621229171753e-01 3.6120988428592682e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2261 2.2950479760766029e-02</internalNodes>
          <leafValues>
            -4.7119770199060440e-02 2.8532719612121582e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2262 -6.9193239323794842e-03</internalNodes>
          <leafValues>
            1.7873649299144745e-01 -7.3547556996345520e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2263 -1.9392240210436285e-04</internalNodes>
          <leafValues>
            1.3911420106887817e-01 -9.2489100992679596e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2264 1.9811228848993778e-03</internalNodes>
          <leafValues>
            4.3448008596897125e-02 -3.0942690372467041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2265 1.6018489375710487e-02</internalNodes>
          <leafValues>
            -3.9718918502330780e-02 3.4248939156532288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2266 9.3541406095027924e-03</internalNodes>
          <leafValues>
            3.2482650130987167e-02 -4.4502100348472595e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2267 -1.3822780456393957e-03</internalNodes>
          <leafValues>
            2.1627070009708405e-01 -5.6410200893878937e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2268 2.5065820664167404e-02</internalNodes>
          <leafValues>
            2.3123230785131454e-02 -5.3954011201858521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2269 5.9798579663038254e-02</internalNodes>
          <leafValues>
            2.8747579082846642e-02 -3.6572590470314026e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2270 -2.7519159484654665e-03</internalNodes>
          <leafValues>
            1.7491349577903748e-01 -6.3990972936153412e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2271 -3.2093640416860580e-02</internalNodes>
          <leafValues>
            -2.5695550441741943e-01 4.0945108979940414e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2272 -2.3349749390035868e-03</internalNodes>
          <leafValues>
            1.5433880686759949e-01 -7.2836689651012421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2273 2.6897678617388010e-04</internalNodes>
          <leafValues>
            7.2721242904663086e-02 -1.5513220429420471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2274 -8.9813407976180315e-04</internalNodes>
          <leafValues>
            -2.0699620246887207e-01 5.3738221526145935e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2275 3.8521869573742151e-03</internalNodes>
          <leafValues>
            3.6562010645866394e-02 -2.8075969219207764e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2276 1.3440090231597424e-02</internalNodes>
          <leafValues>
            -3.6046478897333145e-02 3.1876960396766663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2277 7.7129118144512177e-03</internalNodes>
          <leafValues>
            9.5960013568401337e-02 -1.1787489801645279e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2278 2.1991880203131586e-04</internalNodes>
          <leafValues>
            -1.3249869644641876e-01 8.4939576685428619e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2279 -7.4781170114874840e-03</internalNodes>
          <leafValues>
            -2.3073039948940277e-01 5.0310928374528885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2280 8.9175272732973099e-03</internalNodes>
          <leafValues>
            -5.3924769163131714e-02 2.0320640504360199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2281 2.2819850128144026e-03</internalNodes>
          <leafValues>
            3.5264909267425537e-02 -3.0841338634490967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2282 2.6413009036332369e-03</internalNodes>
          <leafValues>
            -3.2939229160547256e-02 3.1721460819244385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2283 -1.4605689793825150e-03</internalNodes>
          <leafValues>
            -1.7154279351234436e-01 6.3374556601047516e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2284 -3.1993410084396601e-03</internalNodes>
          <leafValues>
            3.4501680731773376e-01 -3.0717490240931511e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2285 2.3919229861348867e-03</internalNodes>
          <leafValues>
            2.0887520164251328e-02 -4.8564168810844421e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2286 -3.5997610539197922e-03</internalNodes>
          <leafValues>
            2.8900530934333801e-01 -3.5605821758508682e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2287 -1.4754279618500732e-05</internalNodes>
          <leafValues>
            7.2744622826576233e-02 -1.4580619335174561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2288 1.5968360006809235e-02</internalNodes>
          <leafValues>
            1.2548550032079220e-02 -6.7445451021194458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2289 -4.0752082131803036e-03</internalNodes>
          <leafValues>
            3.1447470188140869e-01 -3.2155450433492661e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2290 7.5432872108649462e-05</internalNodes>
          <leafValues>
            -9.9738657474517822e-02 8.9665092527866364e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2291 -3.9632249623537064e-02</internalNodes>
          <leafValues>
            2.7617400884628296e-01 -3.4800730645656586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2292 2.9354610887821764e-05</internalNodes>
          <leafValues>
            -1.4023000001907349e-01 8.8519610464572906e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2293 3.1818989664316177e-02</internalNodes>
          <leafValues>
            2.9925649985671043e-02 -3.3958339691162109e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2294 1.2690100073814392e-01</internalNodes>
          <leafValues>
            1.1263390071690083e-02 -8.9932328462600708e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2295 -3.5952320322394371e-03</internalNodes>
          <leafValues>
            1.7751759290695190e-01 -5.8113489300012589e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2296 -1.9231259822845459e-02</internalNodes>
          <leafValues>
            -3.3173981308937073e-01 4.0587101131677628e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2297 2.2836721036583185e-03</internalNodes>
          <leafValues>
            3.7206009030342102e-02 -2.8370648622512817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2298 -1.6381660243496299e-03</internalNodes>
          <leafValues>
            1.4629170298576355e-01 -6.7781522870063782e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2299 2.1173330023884773e-03</internalNodes>
          <leafValues>
            2.0773969590663910e-02 -4.3928679823875427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2300 6.4710620790719986e-03</internalNodes>
          <leafValues>
            -7.2133928537368774e-02 1.3981610536575317e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2301 -3.1431620009243488e-03</internalNodes>
          <leafValues>
            -1.9903449714183807e-01 4.7544669359922409e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2302 1.6056640306487679e-03</internalNodes>
          <leafValues>
            -3.9751898497343063e-02 2.5931739807128906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2303 4.8740832135081291e-03</internalNodes>
          <leafValues>
            3.4082379192113876e-02 -2.7611988782882690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2304 -9.6354109700769186e-05</internalNodes>
          <leafValues>
            -1.0709609836339951e-01 8.3503186702728271e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2305 7.7706458978354931e-03</internalNodes>
          <leafValues>
            -3.0095349997282028e-02 2.9493871331214905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2306 1.3028859393671155e-04</internalNodes>
          <leafValues>
            -1.1232890188694000e-01 9.4578683376312256e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2307 1.2239719508215785e-03</internalNodes>
          <leafValues>
            5.1999621093273163e-02 -1.8106269836425781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2308 -8.7549741147086024e-04</internalNodes>
          <leafValues>
            1.4276699721813202e-01 -7.5098946690559387e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2309 -8.8081993162631989e-02</internalNodes>
          <leafValues>
            -7.0848828554153442e-01 1.4353640377521515e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2310 -3.2854160666465759e-01</internalNodes>
          <leafValues>
            -4.9687421321868896e-01 1.6604600474238396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2311 9.8696127533912659e-03</internalNodes>
          <leafValues>
            1.9364370033144951e-02 -4.9978300929069519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2312 -2.7273639570921659e-03</internalNodes>
          <leafValues>
            2.9612520337104797e-01 -3.2831400632858276e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2313 9.9100142717361450e-02</internalNodes>
          <leafValues>
            1.9799079746007919e-02 -4.7344958782196045e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2314 -6.3501899130642414e-03</internalNodes>
          <leafValues>
            -5.1504719257354736e-01 1.6986010596156120e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2315 2.9596920285257511e-05</internalNodes>
          <leafValues>
            -1.0923019796609879e-01 8.9656107127666473e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2316 2.1247670054435730e-02</internalNodes>
          <leafValues>
            -4.1462190449237823e-02 2.2684270143508911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2317 -7.2977989912033081e-02</internalNodes>
          <leafValues>
            -6.3227838277816772e-01 1.6678869724273682e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2318 1.6230919957160950e-01</internalNodes>
          <leafValues>
            -2.5661909952759743e-02 3.7533140182495117e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2319 -1.4590819773729891e-05</internalNodes>
          <leafValues>
            8.5613600909709930e-02 -1.1900989711284637e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2320 2.7719149366021156e-03</internalNodes>
          <leafValues>
            -5.4649248719215393e-02 2.0311379432678223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2321 -8.7484354153275490e-03</internalNodes>
          <leafValues>
            -7.3674517869949341e-01 1.5571890398859978e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2322 1.3679199852049351e-02</internalNodes>
          <leafValues>
            7.8902930021286011e-02 -1.1590500175952911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2323 -1.1001150123775005e-02</internalNodes>
          <leafValues>
            3.1690821051597595e-01 -3.2384991645812988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2324 3.2964799902401865e-04</internalNodes>
          <leafValues>
            5.0016529858112335e-02 -2.0451450347900391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2325 2.7753270696848631e-03</internalNodes>
          <leafValues>
            -6.7407429218292236e-02 1.5935909748077393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2326 -2.8740249108523130e-03</internalNodes>
          <leafValues>
            2.2455960512161255e-01 -5.1031488925218582e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2327 8.1631669308990240e-04</internalNodes>
          <leafValues>
            6.9849550724029541e-02 -1.4791619777679443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2328 3.7573580630123615e-03</internalNodes>
          <leafValues>
            3.1594600528478622e-02 -3.1387978792190552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2329 -3.4902389161288738e-03</internalNodes>
          <leafValues>
            1.1638429760932922e-01 -8.5947930812835693e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2330 -2.9415320605039597e-02</internalNodes>
          <leafValues>
            6.8403428792953491e-01 -1.6140609979629517e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2331 -8.8095385581254959e-03</internalNodes>
          <leafValues>
            -2.0775319635868073e-01 4.9950890243053436e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2332 -1.5459939837455750e-02</internalNodes>
          <leafValues>
            -4.8748460412025452e-01 2.0065559074282646e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2333 -3.6481369286775589e-02</internalNodes>
          <leafValues>
            -5.2395141124725342e-01 1.5850989148020744e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2334 -8.8937362306751311e-05</internalNodes>
          <leafValues>
            -1.3299320638179779e-01 6.6926807165145874e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2335 1.4536709932144731e-04</internalNodes>
          <leafValues>
            8.7170369923114777e-02 -1.0435820370912552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2336 1.5216879546642303e-01</internalNodes>
          <leafValues>
            1.6140580177307129e-02 -6.4970171451568604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2337 -4.2344830580987036e-04</internalNodes>
          <leafValues>
            1.8045839667320251e-01 -5.2974540740251541e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2338 1.0672640055418015e-03</internalNodes>
          <leafValues>
            2.0548380911350250e-02 -4.8242041468620300e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2339 1.5491680242121220e-02</internalNodes>
          <leafValues>
            -5.1540851593017578e-02 1.8363960087299347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2340 6.1393307987600565e-04</internalNodes>
          <leafValues>
            2.9983729124069214e-02 -3.1031700968742371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2341 -1.4619939975091256e-05</internalNodes>
          <leafValues>
            1.0368499904870987e-01 -9.1634131968021393e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2342 6.9900648668408394e-03</internalNodes>
          <leafValues>
            1.4683909714221954e-02 -5.9485381841659546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2343 -5.3000110201537609e-03</internalNodes>
          <leafValues>
            -1.2457770109176636e-01 7.0542782545089722e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2344 5.0289987120777369e-04</internalNodes>
          <leafValues>
            -7.7135689556598663e-02 1.2228710204362869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2345 1.1190979741513729e-02</internalNodes>
          <leafValues>
            5.0308059900999069e-02 -1.8091809749603271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2346 1.7019819468259811e-02</internalNodes>
          <leafValues>
            -3.8816768676042557e-02 3.0851981043815613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2347 -5.8241572696715593e-04</internalNodes>
          <leafValues>
            1.2537799775600433e-01 -7.6115481555461884e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2348 2.0036669448018074e-02</internalNodes>
          <leafValues>
            4.9899481236934662e-02 -1.8082989752292633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2349 -5.4328818805515766e-03</internalNodes>
          <leafValues>
            2.3409770429134369e-01 -4.2385410517454147e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2350 -2.9535360226873308e-05</internalNodes>
          <leafValues>
            5.7630240917205811e-02 -1.5753529965877533e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2351 -1.0352370142936707e-01</internalNodes>
          <leafValues>
            7.1587741374969482e-01 -1.2989929877221584e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2352 -1.2122269719839096e-02</internalNodes>
          <leafValues>
            -1.4788970351219177e-01 6.6566437482833862e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2353 3.0254870653152466e-03</internalNodes>
          <leafValues>
            -5.4378628730773926e-02 1.7140829563140869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2354 -5.8111078105866909e-03</internalNodes>
          <leafValues>
            2.4422149360179901e-01 -5.7652641087770462e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2355 8.2830740138888359e-03</internalNodes>
          <leafValues>
            2.2720400243997574e-02 -4.2961999773979187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2356 1.2375120073556900e-02</internalNodes>
          <leafValues>
            2.2810289636254311e-02 -3.7505629658699036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2357 1.9211210310459137e-02</internalNodes>
          <leafValues>
            1.1791059747338295e-02 -6.5529459714889526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2358 3.1843129545450211e-04</internalNodes>
          <leafValues>
            6.4130060374736786e-02 -1.3995569944381714e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2359 8.4224628517404199e-04</internalNodes>
          <leafValues>
            -5.4134279489517212e-02 1.7525580525398254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2360 -1.6085049510002136e-01</internalNodes>
          <leafValues>
            -9.4571417570114136e-01 7.8549478203058243e-03</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2361 -1.6774870455265045e-03</internalNodes>
          <leafValues>
            -1.9166129827499390e-01 4.5787028968334198e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2362 -1.8989649834111333e-03</internalNodes>
          <leafValues>
            1.5783150494098663e-01 -6.5896913409233093e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2363 4.0205760160461068e-04</internalNodes>
          <leafValues>
            -7.3599092662334442e-02 1.3118380308151245e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2364 2.4369959719479084e-03</internalNodes>
          <leafValues>
            2.3522870615124702e-02 -4.2745968699455261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2365 -2.8488409952842630e-05</internalNodes>
          <leafValues>
            6.3280619680881500e-02 -1.3599009811878204e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2366 1.9538639113306999e-02</internalNodes>
          <leafValues>
            -2.1458270028233528e-02 4.7534748911857605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2367 -1.6530340071767569e-03</internalNodes>
          <leafValues>
            -1.5323260426521301e-01 5.9455979615449905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2368 -2.1052840165793896e-03</internalNodes>
          <leafValues>
            1.1017639935016632e-01 -8.3118103444576263e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2369 -4.5266482047736645e-03</internalNodes>
          <leafValues>
            2.5815379619598389e-01 -3.5743940621614456e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2370 -1.6275560483336449e-04</internalNodes>
          <leafValues>
            -1.3548290729522705e-01 6.9295726716518402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2371 -3.3048219047486782e-03</internalNodes>
          <leafValues>
            1.7806029319763184e-01 -5.2156440913677216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2372 -5.1905210129916668e-03</internalNodes>
          <leafValues>
            -3.4897321462631226e-01 2.5990990921854973e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2373 1.1190810054540634e-01</internalNodes>
          <leafValues>
            2.9962029308080673e-02 -2.9597550630569458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2374 -5.2873138338327408e-03</internalNodes>
          <leafValues>
            1.8564499914646149e-01 -5.0216298550367355e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2375 2.6098049711436033e-03</internalNodes>
          <leafValues>
            -7.3559276759624481e-02 1.4365130662918091e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2376 -2.8581928927451372e-03</internalNodes>
          <leafValues>
            -1.2605139613151550e-01 7.5433082878589630e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2377 -2.9555680157500319e-05</internalNodes>
          <leafValues>
            1.0733310133218765e-01 -1.0386200249195099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2378 5.9023561334470287e-05</internalNodes>
          <leafValues>
            -1.3029119372367859e-01 7.6478391885757446e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2379 -4.3344721198081970e-02</internalNodes>
          <leafValues>
            -6.9299221038818359e-01 1.4173300005495548e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2380 -4.6946998685598373e-02</internalNodes>
          <leafValues>
            -5.5803751945495605e-01 1.2422920204699039e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2381 -1.5189060010015965e-02</internalNodes>
          <leafValues>
            3.7049770355224609e-01 -2.5564119219779968e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2382 1.6361879184842110e-02</internalNodes>
          <leafValues>
            2.7049979194998741e-02 -3.4278920292854309e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2383 4.0752839297056198e-02</internalNodes>
          <leafValues>
            9.3995258212089539e-03 -8.8683712482452393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2384 -1.0879869572818279e-02</internalNodes>
          <leafValues>
            5.3260582685470581e-01 -1.9450860098004341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2385 -7.7538257755804807e-05</internalNodes>
          <leafValues>
            -1.1696249991655350e-01 7.7288232743740082e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2386 -4.0953079587779939e-04</internalNodes>
          <leafValues>
            1.6214360296726227e-01 -5.3711488842964172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2387 -1.8464239314198494e-02</internalNodes>
          <leafValues>
            -5.0844788551330566e-01 1.9838189706206322e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2388 -5.6788129732012749e-03</internalNodes>
          <leafValues>
            3.0203920602798462e-01 -3.0203990638256073e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2389 3.8324110209941864e-04</internalNodes>
          <leafValues>
            -1.6841089725494385e-01 5.4902028292417526e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2390 6.4761550165712833e-03</internalNodes>
          <leafValues>
            9.5140263438224792e-02 -1.0746160149574280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2391 -2.4377859663218260e-03</internalNodes>
          <leafValues>
            -1.5647719800472260e-01 6.3407607376575470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2392 5.4156291298568249e-04</internalNodes>
          <leafValues>
            -6.5962299704551697e-02 1.8441629409790039e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2393 2.7917029336094856e-02</internalNodes>
          <leafValues>
            -2.7590230107307434e-02 3.5032740235328674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2394 4.6622849185951054e-04</internalNodes>
          <leafValues>
            4.9628820270299911e-02 -2.2624179720878601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2395 -3.7316799163818359e-02</internalNodes>
          <leafValues>
            -4.2978170514106750e-01 2.1337680518627167e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2396 -2.6047111023217440e-03</internalNodes>
          <leafValues>
            3.6650991439819336e-01 -2.5405049324035645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2397 5.1927138119935989e-03</internalNodes>
          <leafValues>
            2.6877930387854576e-02 -3.3478578925132751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2398 3.0462879221886396e-03</internalNodes>
          <leafValues>
            -3.0848290771245956e-02 2.9788359999656677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2399 -4.1325599886476994e-04</internalNodes>
          <leafValues>
            7.2986789047718048e-02 -1.2147530168294907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2400 -1.1456120014190674e-01</internalNodes>
          <leafValues>
            3.1955468654632568e-01 -3.3379800617694855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2401 -1.3044059742242098e-03</internalNodes>
          <leafValues>
            -2.0625290274620056e-01 5.4634369909763336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2402 4.5045089791528881e-05</internalNodes>
          <leafValues>
            -1.1376550048589706e-01 7.8123383224010468e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2403 1.8890319624915719e-03</internalNodes>
          <leafValues>
            -6.5578728914260864e-02 1.7001299560070038e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2404 -5.4107961477711797e-04</internalNodes>
          <leafValues>
            -1.8184140324592590e-01 5.1611810922622681e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2405 4.4150161556899548e-03</internalNodes>
          <leafValues>
            -3.6324780434370041e-02 2.4938449263572693e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2406 -2.1878050640225410e-02</internalNodes>
          <leafValues>
            -1.7643679678440094e-01 5.4811108857393265e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2407 -2.0328219980001450e-03</internalNodes>
          <leafValues>
            9.4266183674335480e-02 -9.7129411995410919e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2408 2.6754371356219053e-04</internalNodes>
          <leafValues>
            5.7487931102514267e-02 -1.5442019701004028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2409 1.4061420224606991e-03</internalNodes>
          <leafValues>
            -5.0268959254026413e-02 1.8814170360565186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2410 2.0725419744849205e-04</internalNodes>
          <leafValues>
            7.7659189701080322e-02 -1.2538130581378937e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2411 1.8001600401476026e-03</internalNodes>
          <leafValues>
            -4.2675640434026718e-02 2.2430649399757385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2412 -4.6744230203330517e-03</internalNodes>
          <leafValues>
            -3.3480471372604370e-01 2.9364420101046562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2413 7.2110369801521301e-03</internalNodes>
          <leafValues>
            -5.2441328763961792e-02 1.8891569972038269e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2414 2.3627521004527807e-03</internalNodes>
          <leafValues>
            3.4400060772895813e-02 -2.7200448513031006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2415 -1.3181479880586267e-03</internalNodes>
          <leafValues>
            1.7767719924449921e-01 -5.6363631039857864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2416 -1.7586319881957024e-04</internalNodes>
          <leafValues>
            9.1534242033958435e-02 -1.0412310063838959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2417 -2.5801590527407825e-04</internalNodes>
          <leafValues>
            -1.1226779967546463e-01 8.1381812691688538e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2418 9.6790950919967145e-05</internalNodes>
          <leafValues>
            -1.1881929636001587e-01 7.1883186697959900e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2419 8.2001117989420891e-03</internalNodes>
          <leafValues>
            -4.0254529565572739e-02 2.2790899872779846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2420 -6.7277951166033745e-04</internalNodes>
          <leafValues>
            -7.0979103446006775e-02 1.2775769829750061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2421 3.7424470065161586e-04</internalNodes>
          <leafValues>
            6.7096449434757233e-02 -1.3645760715007782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2422 2.5741120334714651e-03</internalNodes>
          <leafValues>
            -5.4319828748703003e-02 1.6720260679721832e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2423 4.3884690967388451e-04</internalNodes>
          <leafValues>
            8.2114033401012421e-02 -1.1024679988622665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2424 -4.8180628567934036e-02</internalNodes>
          <leafValues>
            -7.2217732667922974e-01 1.2223210185766220e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2425 9.9836904555559158e-03</internalNodes>
          <leafValues>
            1.2195640243589878e-02 -6.7448061704635620e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2426 -1.2344559654593468e-03</internalNodes>
          <leafValues>
            1.7145380377769470e-01 -5.5381339043378830e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2427 -2.7302911039441824e-03</internalNodes>
          <leafValues>
            -1.3044339418411255e-01 7.4266709387302399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2428 5.5562541820108891e-04</internalNodes>
          <leafValues>
            -1.0187319666147232e-01 1.0454159975051880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2429 1.5140359755605459e-03</internalNodes>
          <leafValues>
            8.2843840122222900e-02 -1.1898560076951981e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2430 -7.2555973019916564e-05</internalNodes>
          <leafValues>
            -1.2512299418449402e-01 7.1132406592369080e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2431 -2.4981278693303466e-04</internalNodes>
          <leafValues>
            -1.3125610351562500e-01 6.8963102996349335e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2432 -6.0206428170204163e-03</internalNodes>
          <leafValues>
            2.1284450590610504e-01 -4.7603111714124680e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2433 -7.2469102451577783e-04</internalNodes>
          <leafValues>
            1.0499659925699234e-01 -8.5549630224704742e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2434 6.3740357290953398e-04</internalNodes>
          <leafValues>
            5.4655481129884720e-02 -1.7353290319442749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2435 1.0901190340518951e-02</internalNodes>
          <leafValues>
            -5.2832279354333878e-02 1.8752649426460266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2436 7.0734010078012943e-03</internalNodes>
          <leafValues>
            6.2958806753158569e-02 -1.6468439996242523e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2437 1.3333789538592100e-03</internalNodes>
          <leafValues>
            -1.2590870261192322e-01 9.4716809689998627e-02</leafValues></_></weakClassifiers></_>
    <_>
      <maxWeakCount>171</maxWeakCount>
      <stageThreshold>-1.2739679813385010e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 2438 6.2053989619016647e-02</internalNodes>
          <leafValues>
            -2.5427028536796570e-01 2.3591099679470062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2439 5.9534627944231033e-03</internalNodes>
          <leafValues>
            -2.2544360160827637e-01 1.7751939594745636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2440 7.2477371431887150e-03</internalNodes>
          <leafValues>
            -1.1398050189018250e-01 2.7556711435317993e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2441 -2.2824530024081469e-03</internalNodes>
          <leafValues>
            8.6277678608894348e-02 -3.1412398815155029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2442 1.1776019819080830e-02</internalNodes>
          <leafValues>
            -6.2360338866710663e-02 3.4443479776382446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2443 4.3855342082679272e-03</internalNodes>
          <leafValues>
            1.8105769529938698e-02 -5.0128728151321411e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2444 1.5859069302678108e-02</internalNodes>
          <leafValues>
            -7.8765146434307098e-02 2.6402598619461060e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2445 3.0654110014438629e-03</internalNodes>
          <leafValues>
            3.3250238746404648e-02 -4.3427819013595581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2446 2.5912460405379534e-03</internalNodes>
          <leafValues>
            4.0578570216894150e-02 -4.9658200144767761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2447 3.0834769131615758e-04</internalNodes>
          <leafValues>
            -1.4615769684314728e-01 1.2339019775390625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2448 -2.4314899928867817e-03</internalNodes>
          <leafValues>
            7.2739332914352417e-02 -1.9999310374259949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2449 -1.8934230320155621e-03</internalNodes>
          <leafValues>
            -2.3373599350452423e-01 5.6464370340108871e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2450 4.4724289327859879e-03</internalNodes>
          <leafValues>
            4.7042880207300186e-02 -3.1258741021156311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2451 1.5810050535947084e-04</internalNodes>
          <leafValues>
            -1.3098309934139252e-01 1.0137090086936951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2452 1.8755989149212837e-02</internalNodes>
          <leafValues>
            -3.8183789700269699e-02 3.7149110436439514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2453 -7.4876967119053006e-04</internalNodes>
          <leafValues>
            1.9981959462165833e-01 -6.0278389602899551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2454 -9.3861011555418372e-04</internalNodes>
          <leafValues>
            8.7467707693576813e-02 -1.6001270711421967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2455 -1.3442989438772202e-03</internalNodes>
          <leafValues>
            -3.3072051405906677e-01 3.6564111709594727e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2456 -1.1384190293028951e-03</internalNodes>
          <leafValues>
            -2.0630060136318207e-01 5.6614480912685394e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2457 2.5966269895434380e-03</internalNodes>
          <leafValues>
            -6.2676019966602325e-02 1.9195850193500519e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2458 1.2499650474637747e-03</internalNodes>
          <leafValues>
            5.7390280067920685e-02 -1.9605259597301483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2459 1.1832700110971928e-03</internalNodes>
          <leafValues>
            -8.5788756608963013e-02 1.3682979345321655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2460 -5.1836138591170311e-03</internalNodes>
          <leafValues>
            3.1635698676109314e-01 -4.6736460179090500e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2461 -1.3185790181159973e-01</internalNodes>
          <leafValues>
            -6.2279629707336426e-01 1.8798090517520905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2462 1.8653980223461986e-03</internalNodes>
          <leafValues>
            3.8837268948554993e-02 -3.0104321241378784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2463 7.3482480365782976e-04</internalNodes>
          <leafValues>
            -7.6612047851085663e-02 1.5002079308032990e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2464 -1.5738410002086312e-04</internalNodes>
          <leafValues>
            -1.6588360071182251e-01 7.0020452141761780e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2465 5.1779212662950158e-04</internalNodes>
          <leafValues>
            7.4801079928874969e-02 -1.6358199715614319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2466 7.5904270634055138e-03</internalNodes>
          <leafValues>
            -5.1050990819931030e-02 2.4487720429897308e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2467 -1.1010250076651573e-02</internalNodes>
          <leafValues>
            -5.8380401134490967e-01 2.0622009411454201e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2468 1.1621849983930588e-01</internalNodes>
          <leafValues>
            2.5175059214234352e-02 -4.1262671351432800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2469 -7.4468040838837624e-04</internalNodes>
          <leafValues>
            1.2729789316654205e-01 -8.9675500988960266e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2470 1.1765309609472752e-02</internalNodes>
          <leafValues>
            2.0906679332256317e-02 -5.3172761201858521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2471 -4.4441698119044304e-03</internalNodes>
          <leafValues>
            1.4282639324665070e-01 -7.8762412071228027e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2472 -4.3369788909330964e-04</internalNodes>
          <leafValues>
            -2.2131459414958954e-01 5.4554950445890427e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2473 -1.9204010022804141e-03</internalNodes>
          <leafValues>
            -2.5610721111297607e-01 4.0600918233394623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2474 -2.9081690590828657e-03</internalNodes>
          <leafValues>
            2.0206320285797119e-01 -5.6222829967737198e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2475 -1.4549949810316321e-05</internalNodes>
          <leafValues>
            9.0000502765178680e-02 -1.1770520359277725e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2476 -5.3217669483274221e-04</internalNodes>
          <leafValues>
            -1.5299430489540100e-01 6.8925492465496063e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2477 -1.4590179547667503e-02</internalNodes>
          <leafValues>
            2.1776519715785980e-01 -5.1850430667400360e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2478 -4.0213059401139617e-04</internalNodes>
          <leafValues>
            9.4017893075942993e-02 -1.1027640104293823e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2479 -2.3089889436960220e-03</internalNodes>
          <leafValues>
            2.4792349338531494e-01 -5.7857040315866470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2480 3.1196139752864838e-04</internalNodes>
          <leafValues>
            -1.4021940529346466e-01 7.7247492969036102e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2481 -9.1317007318139076e-03</internalNodes>
          <leafValues>
            4.0242809057235718e-01 -2.8953509405255318e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2482 4.2655199649743736e-04</internalNodes>
          <leafValues>
            5.3114388138055801e-02 -2.1355339884757996e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2483 3.9956220425665379e-03</internalNodes>
          <leafValues>
            4.4066920876502991e-02 -2.2994419932365417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2484 -1.4012040337547660e-03</internalNodes>
          <leafValues>
            2.7106899023056030e-01 -4.5171830803155899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2485 3.6064770072698593e-02</internalNodes>
          <leafValues>
            3.3628080040216446e-02 -3.2830131053924561e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2486 -1.3408949598670006e-04</internalNodes>
          <leafValues>
            -1.3888040184974670e-01 8.0078050494194031e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2487 -6.9480319507420063e-03</internalNodes>
          <leafValues>
            -3.9315450191497803e-01 2.7302930131554604e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2488 -1.4855440240353346e-03</internalNodes>
          <leafValues>
            1.9761669635772705e-01 -5.1562070846557617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2489 -1.3757539913058281e-02</internalNodes>
          <leafValues>
            -5.5620980262756348e-01 1.8301570788025856e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2490 8.4021147340536118e-03</internalNodes>
          <leafValues>
            1.3690480031073093e-02 -6.3171321153640747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2491 -1.7845979891717434e-04</internalNodes>
          <leafValues>
            -1.4535990357398987e-01 6.3921131193637848e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2492 -1.1326850391924381e-02</internalNodes>
          <leafValues>
            6.5870612859725952e-01 -1.6460629180073738e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2493 1.5268150018528104e-03</internalNodes>
          <leafValues>
            -6.0389541089534760e-02 1.5454010665416718e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2494 -6.0069989413022995e-03</internalNodes>
          <leafValues>
            2.5859731435775757e-01 -4.9466971307992935e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2495 -7.4241221882402897e-03</internalNodes>
          <leafValues>
            -3.8806110620498657e-01 2.9393190518021584e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2496 -3.9992430247366428e-03</internalNodes>
          <leafValues>
            -1.3788199424743652e-01 7.7991880476474762e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2497 1.0202969860984012e-04</internalNodes>
          <leafValues>
            7.2710737586021423e-02 -1.7032580077648163e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2498 4.0135599556379020e-04</internalNodes>
          <leafValues>
            -9.2788018286228180e-02 1.2305440008640289e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2499 -9.7611807286739349e-03</internalNodes>
          <leafValues>
            -3.6630520224571228e-01 2.9748899862170219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2500 -3.0745539069175720e-01</internalNodes>
          <leafValues>
            -7.8651821613311768e-01 1.3058690354228020e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2501 -6.0231718234717846e-03</internalNodes>
          <leafValues>
            -5.0900238752365112e-01 1.8171619623899460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2502 -2.3784159566275775e-04</internalNodes>
          <leafValues>
            -9.9822521209716797e-02 1.0530869662761688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2503 1.3516229810193181e-03</internalNodes>
          <leafValues>
            -6.6444016993045807e-02 1.5425109863281250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2504 -1.6924949595704675e-03</internalNodes>
          <leafValues>
            -4.4133850932121277e-01 2.5100700557231903e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2505 1.0610929457470775e-03</internalNodes>
          <leafValues>
            -6.0577899217605591e-02 1.7217910289764404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2506 5.6644581491127610e-04</internalNodes>
          <leafValues>
            -7.8687779605388641e-02 1.6784669458866119e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2507 -1.3955390080809593e-02</internalNodes>
          <leafValues>
            -5.7841098308563232e-01 1.9087139517068863e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2508 -1.8862909637391567e-03</internalNodes>
          <leafValues>
            6.2118150293827057e-02 -1.6523399949073792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2509 1.6784170642495155e-02</internalNodes>
          <leafValues>
            -3.0380919575691223e-02 3.6105319857597351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2510 -1.4158519661577884e-05</internalNodes>
          <leafValues>
            7.2182632982730865e-02 -1.4407490193843842e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2511 7.3750452138483524e-03</internalNodes>
          <leafValues>
            2.9791580513119698e-02 -2.9277870059013367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2512 8.0517530441284180e-03</internalNodes>
          <leafValues>
            -4.4681299477815628e-02 2.1760399639606476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2513 -7.9519696533679962e-02</internalNodes>
          <leafValues>
            -6.5208691358566284e-01 1.4618909917771816e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2514 1.2065700255334377e-02</internalNodes>
          <leafValues>
            2.9202880337834358e-02 -2.9454120993614197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2515 -1.0122699663043022e-02</internalNodes>
          <leafValues>
            2.7746239304542542e-01 -4.3713569641113281e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2516 -1.8515810370445251e-01</internalNodes>
          <leafValues>
            -4.6136859059333801e-01 2.4093240499496460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2517 -8.0726131796836853e-02</internalNodes>
          <leafValues>
            -4.4673430919647217e-01 2.0845459774136543e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2518 1.5173270367085934e-03</internalNodes>
          <leafValues>
            -5.1575969904661179e-02 1.8063379824161530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2519 -1.1184819974005222e-02</internalNodes>
          <leafValues>
            -3.5373958945274353e-01 2.7059540152549744e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2520 -3.5008399281650782e-03</internalNodes>
          <leafValues>
            2.0548710227012634e-01 -4.6032059937715530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2521 1.4720410108566284e-03</internalNodes>
          <leafValues>
            -6.3871711492538452e-02 1.8168300390243530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2522 -4.5021830010227859e-04</internalNodes>
          <leafValues>
            -1.6353920102119446e-01 5.9327740222215652e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2523 6.1653478769585490e-04</internalNodes>
          <leafValues>
            6.9089323282241821e-02 -1.9156040251255035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2524 1.4797239564359188e-03</internalNodes>
          <leafValues>
            -5.2241999655961990e-02 1.8631340563297272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2525 -1.4754989933862817e-05</internalNodes>
          <leafValues>
            7.3586143553256989e-02 -1.5092320740222931e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2526 8.6423632455989718e-04</internalNodes>
          <leafValues>
            6.6930077970027924e-02 -1.3976100087165833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2527 -4.1005611419677734e-03</internalNodes>
          <leafValues>
            2.0946699380874634e-01 -4.7175008803606033e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2528 -2.1505339536815882e-03</internalNodes>
          <leafValues>
            -5.2753841876983643e-01 1.7665250226855278e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2529 7.8334724530577660e-03</internalNodes>
          <leafValues>
            -4.5125011354684830e-02 2.0374919474124908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2530 -3.2690390944480896e-03</internalNodes>
          <leafValues>
            -1.3836699724197388e-01 7.0653162896633148e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2531 3.9274748414754868e-03</internalNodes>
          <leafValues>
            6.8428598344326019e-02 -1.6210170090198517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2532 7.6534547843039036e-03</internalNodes>
          <leafValues>
            -9.3162156641483307e-02 9.9912680685520172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2533 -3.2620150595903397e-02</internalNodes>
          <leafValues>
            3.5453549027442932e-01 -3.0765339732170105e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2534 -1.8247209489345551e-02</internalNodes>
          <leafValues>
            -3.8171181082725525e-01 2.7764180675148964e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2535 -8.0104079097509384e-04</internalNodes>
          <leafValues>
            -1.4329099655151367e-01 6.4936630427837372e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2536 -1.0993109643459320e-01</internalNodes>
          <leafValues>
            8.7319427728652954e-01 -1.1242670007050037e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2537 -3.0508199706673622e-02</internalNodes>
          <leafValues>
            -6.1269849538803101e-01 1.9372699782252312e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2538 -1.9187819212675095e-02</internalNodes>
          <leafValues>
            2.8533020615577698e-01 -3.6832328885793686e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2539 2.3266570642590523e-03</internalNodes>
          <leafValues>
            4.7289360314607620e-02 -2.1252959966659546e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2540 -1.4535760274156928e-03</internalNodes>
          <leafValues>
            1.3778920471668243e-01 -7.4501492083072662e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2541 -1.0573640465736389e-03</internalNodes>
          <leafValues>
            -2.2186830639839172e-01 4.2039170861244202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2542 1.7203199677169323e-03</internalNodes>
          <leafValues>
            -6.9299750030040741e-02 1.3794890046119690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2543 -1.4716150471940637e-03</internalNodes>
          <leafValues>
            2.4296709895133972e-01 -4.0795009583234787e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2544 -5.2822660654783249e-03</internalNodes>
          <leafValues>
            -3.1959480047225952e-01 3.4215260297060013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2545 -4.7165742143988609e-03</internalNodes>
          <leafValues>
            3.0581191182136536e-01 -3.1772918999195099e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2546 7.3668370023369789e-03</internalNodes>
          <leafValues>
            6.1085078865289688e-02 -1.6390019655227661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2547 -7.6594999991357327e-03</internalNodes>
          <leafValues>
            -4.6472349762916565e-01 1.8869750201702118e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2548 7.6969028450548649e-03</internalNodes>
          <leafValues>
            -1.8191590905189514e-02 5.5395811796188354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2549 -5.6195858633145690e-04</internalNodes>
          <leafValues>
            9.7618483006954193e-02 -1.0844089835882187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2550 -1.4587530131393578e-05</internalNodes>
          <leafValues>
            7.4585132300853729e-02 -1.2353610247373581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2551 -9.5779378898441792e-04</internalNodes>
          <leafValues>
            1.6370140016078949e-01 -5.8610081672668457e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2552 8.0253500491380692e-03</internalNodes>
          <leafValues>
            2.6857670396566391e-02 -4.1507768630981445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2553 1.6938529442995787e-03</internalNodes>
          <leafValues>
            4.8536270856857300e-02 -1.7888469994068146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2554 -4.3334178626537323e-03</internalNodes>
          <leafValues>
            1.9798220694065094e-01 -4.8085059970617294e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2555 -2.2440029715653509e-04</internalNodes>
          <leafValues>
            -1.5113249421119690e-01 6.0428649187088013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2556 -1.1392509564757347e-02</internalNodes>
          <leafValues>
            3.2737928628921509e-01 -2.9751259833574295e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2557 -9.3984175473451614e-03</internalNodes>
          <leafValues>
            -1.2912990152835846e-01 7.6302282512187958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2558 8.7430170970037580e-04</internalNodes>
          <leafValues>
            -9.7556166350841522e-02 9.7808010876178741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2559 7.5171617791056633e-03</internalNodes>
          <leafValues>
            6.5084353089332581e-02 -1.5419410169124603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2560 -2.7937069535255432e-03</internalNodes>
          <leafValues>
            1.5009529888629913e-01 -6.3355393707752228e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2561 -3.4385098842903972e-04</internalNodes>
          <leafValues>
            1.2404289841651917e-01 -7.5780630111694336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2562 8.7557926774024963e-02</internalNodes>
          <leafValues>
            -1.5905940905213356e-02 5.6607347726821899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2563 -9.3594435602426529e-03</internalNodes>
          <leafValues>
            -3.3039200305938721e-01 3.0874710530042648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2564 -6.7703737877309322e-03</internalNodes>
          <leafValues>
            1.7960870265960693e-01 -5.1310319453477859e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2565 -6.2513751909136772e-03</internalNodes>
          <leafValues>
            -5.7952338457107544e-01 1.5425769612193108e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2566 -2.5206409394741058e-02</internalNodes>
          <leafValues>
            -6.3777071237564087e-01 1.3051119633018970e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2567 -1.1819769861176610e-03</internalNodes>
          <leafValues>
            -2.0478110015392303e-01 4.0494531393051147e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2568 -1.0458839824423194e-03</internalNodes>
          <leafValues>
            1.4812879264354706e-01 -6.2631592154502869e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2569 -2.5445020291954279e-03</internalNodes>
          <leafValues>
            1.3021010160446167e-01 -6.9430023431777954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2570 -8.0673627555370331e-02</internalNodes>
          <leafValues>
            -2.8054219484329224e-01 3.8956280797719955e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2571 -1.4390920114237815e-04</internalNodes>
          <leafValues>
            1.0780519992113113e-01 -9.6550762653350830e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2572 7.6481432188302279e-04</internalNodes>
          <leafValues>
            6.0667239129543304e-02 -1.5742610394954681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2573 -3.4516688901931047e-04</internalNodes>
          <leafValues>
            1.1415769904851913e-01 -8.8832370936870575e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2574 -2.2118249908089638e-03</internalNodes>
          <leafValues>
            2.2988039255142212e-01 -5.0498738884925842e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2575 9.4616543501615524e-03</internalNodes>
          <leafValues>
            1.9827060401439667e-02 -5.0633531808853149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2576 1.0567939607426524e-03</internalNodes>
          <leafValues>
            3.8744639605283737e-02 -2.3509359359741211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2577 2.9194469098001719e-03</internalNodes>
          <leafValues>
            -6.1895478516817093e-02 1.5313319861888885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2578 -1.0768010281026363e-02</internalNodes>
          <leafValues>
            -5.5298101902008057e-01 1.7847239971160889e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2579 -1.0197740048170090e-03</internalNodes>
          <leafValues>
            1.1559300124645233e-01 -8.0185852944850922e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2580 1.8127029761672020e-04</internalNodes>
          <leafValues>
            5.6652870029211044e-02 -1.6549369692802429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2581 7.1620188464294188e-06</internalNodes>
          <leafValues>
            -9.1480091214179993e-02 9.7915090620517731e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2582 5.2910070866346359e-02</internalNodes>
          <leafValues>
            -1.3591200113296509e-02 6.6090220212936401e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2583 4.0185371041297913e-01</internalNodes>
          <leafValues>
            1.9574489444494247e-02 -4.9015858769416809e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2584 -1.7914770171046257e-02</internalNodes>
          <leafValues>
            -8.8317036628723145e-02 1.0532960295677185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2585 -1.4578569789591711e-05</internalNodes>
          <leafValues>
            7.8513152897357941e-02 -1.2300349771976471e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2586 6.4994548447430134e-03</internalNodes>
          <leafValues>
            -4.0843468159437180e-02 2.9337158799171448e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2587 9.5762982964515686e-02</internalNodes>
          <leafValues>
            1.9332479685544968e-02 -5.3444057703018188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2588 1.4263469893194269e-05</internalNodes>
          <leafValues>
            -8.8897533714771271e-02 1.0632789880037308e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2589 2.2215039934962988e-03</internalNodes>
          <leafValues>
            -4.0777951478958130e-02 2.6405128836631775e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2590 3.1875250861048698e-03</internalNodes>
          <leafValues>
            5.9725038707256317e-02 -1.6202959418296814e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2591 9.6069589257240295e-02</internalNodes>
          <leafValues>
            1.1318460106849670e-02 -7.9110687971115112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2592 1.9584870897233486e-03</internalNodes>
          <leafValues>
            -3.9252020418643951e-02 2.3639929294586182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2593 -1.8468469381332397e-01</internalNodes>
          <leafValues>
            -5.8974397182464600e-01 1.5758410096168518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2594 2.1685050160158426e-04</internalNodes>
          <leafValues>
            4.6320449560880661e-02 -1.8274679780006409e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2595 1.8809709697961807e-02</internalNodes>
          <leafValues>
            -4.3357118964195251e-02 2.7832600474357605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2596 -6.2639699317514896e-03</internalNodes>
          <leafValues>
            -1.3891190290451050e-01 7.7115900814533234e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2597 3.2622940489090979e-04</internalNodes>
          <leafValues>
            -9.1803021728992462e-02 1.0588289797306061e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2598 5.3745559416711330e-03</internalNodes>
          <leafValues>
            1.0803489945828915e-02 -7.6716458797454834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2599 2.8126770630478859e-03</internalNodes>
          <leafValues>
            -5.9618860483169556e-02 1.6133050620555878e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2600 -6.5314618404954672e-04</internalNodes>
          <leafValues>
            -8.5690811276435852e-02 1.1540769785642624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2601 -1.7845110269263387e-03</internalNodes>
          <leafValues>
            8.1831991672515869e-02 -1.2700800597667694e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2602 3.0969830695539713e-03</internalNodes>
          <leafValues>
            6.8366639316082001e-02 -1.4475439488887787e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2603 -4.1442047804594040e-03</internalNodes>
          <leafValues>
            1.8632030487060547e-01 -5.4030310362577438e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2604 -4.9972519278526306e-02</internalNodes>
          <leafValues>
            -1.2800359725952148e-01 8.5049159824848175e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2605 -1.0743910446763039e-02</internalNodes>
          <leafValues>
            1.3701729476451874e-01 -7.7366456389427185e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2606 -3.0474149389192462e-04</internalNodes>
          <leafValues>
            -1.6938340663909912e-01 5.7971168309450150e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2607 3.6023318767547607e-02</internalNodes>
          <leafValues>
            1.3561300002038479e-02 -6.3279747962951660e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2608 2.5479190517216921e-03</internalNodes>
          <leafValues>
            -4.3824359774589539e-02 2.2150419652462006e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          8 7 2 6 -1.</_>
        <_>
          8 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 10 7 -1.</_>
        <_>
          13 3 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 3 6 -1.</_>
        <_>
          10 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 8 8 -1.</_>
        <_>
          14 4 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 5 4 -1.</_>
        <_>
          5 9 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 6 -1.</_>
        <_>
          8 4 3 3 2.</_>
        <_>
          11 7 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 5 2 -1.</_>
        <_>
          10 15 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 8 4 -1.</_>
        <_>
          7 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 3 3 -1.</_>
        <_>
          11 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 3 11 -1.</_>
        <_>
          4 5 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 9 6 -1.</_>
        <_>
          8 10 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 1 2 -1.</_>
        <_>
          13 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 6 17 -1.</_>
        <_>
          4 3 3 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 3 -1.</_>
        <_>
          11 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 6 9 -1.</_>
        <_>
          4 9 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 8 6 -1.</_>
        <_>
          14 5 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 9 6 -1.</_>
        <_>
          7 10 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 6 -1.</_>
        <_>
          5 8 3 3 2.</_>
        <_>
          8 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 4 18 -1.</_>
        <_>
          4 0 2 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 3 4 -1.</_>
        <_>
          10 14 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 3 9 -1.</_>
        <_>
          7 3 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 1 3 -1.</_>
        <_>
          11 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 5 2 -1.</_>
        <_>
          4 9 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 2 3 -1.</_>
        <_>
          11 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 1 3 -1.</_>
        <_>
          12 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 8 -1.</_>
        <_>
          9 16 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 4 13 -1.</_>
        <_>
          8 3 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 4 12 -1.</_>
        <_>
          4 6 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 3 2 -1.</_>
        <_>
          12 13 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 3 11 -1.</_>
        <_>
          4 5 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 13 12 -1.</_>
        <_>
          3 12 13 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 6 -1.</_>
        <_>
          7 7 3 3 2.</_>
        <_>
          10 10 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 2 -1.</_>
        <_>
          5 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 14 3 -1.</_>
        <_>
          12 4 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 3 2 -1.</_>
        <_>
          11 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 1 3 -1.</_>
        <_>
          12 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 3 -1.</_>
        <_>
          4 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 2 -1.</_>
        <_>
          9 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 3 13 -1.</_>
        <_>
          4 3 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 2 3 -1.</_>
        <_>
          15 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 4 4 -1.</_>
        <_>
          12 10 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 8 9 -1.</_>
        <_>
          8 10 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 6 -1.</_>
        <_>
          8 0 6 3 2.</_>
        <_>
          14 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 6 -1.</_>
        <_>
          5 12 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 4 -1.</_>
        <_>
          12 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 3 8 -1.</_>
        <_>
          11 11 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 5 6 -1.</_>
        <_>
          5 7 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 6 -1.</_>
        <_>
          10 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 3 4 -1.</_>
        <_>
          11 15 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 3 3 -1.</_>
        <_>
          8 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 2 -1.</_>
        <_>
          8 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 2 -1.</_>
        <_>
          10 7 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 3 -1.</_>
        <_>
          6 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 3 8 -1.</_>
        <_>
          9 0 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 8 -1.</_>
        <_>
          5 14 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 2 -1.</_>
        <_>
          13 3 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 3 4 -1.</_>
        <_>
          9 2 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 1 8 -1.</_>
        <_>
          14 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 2 -1.</_>
        <_>
          10 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 1 12 -1.</_>
        <_>
          12 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 14 6 -1.</_>
        <_>
          2 8 7 3 2.</_>
        <_>
          9 11 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 17 -1.</_>
        <_>
          12 3 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 1 2 -1.</_>
        <_>
          12 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 2 1 -1.</_>
        <_>
          14 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 3 -1.</_>
        <_>
          12 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 10 10 -1.</_>
        <_>
          13 2 5 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 3 1 -1.</_>
        <_>
          12 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 1 4 -1.</_>
        <_>
          12 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 6 -1.</_>
        <_>
          8 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 1 3 -1.</_>
        <_>
          12 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 3 -1.</_>
        <_>
          10 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 8 6 -1.</_>
        <_>
          6 3 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 19 -1.</_>
        <_>
          4 0 4 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 4 9 -1.</_>
        <_>
          5 9 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 1 2 -1.</_>
        <_>
          13 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 8 15 -1.</_>
        <_>
          5 3 4 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 2 3 -1.</_>
        <_>
          13 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 2 -1.</_>
        <_>
          6 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 1 -1.</_>
        <_>
          9 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 3 1 -1.</_>
        <_>
          10 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 1 3 -1.</_>
        <_>
          6 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 1 2 -1.</_>
        <_>
          18 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 3 4 -1.</_>
        <_>
          11 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 2 14 -1.</_>
        <_>
          6 12 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 3 4 -1.</_>
        <_>
          14 10 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 3 6 -1.</_>
        <_>
          4 7 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 8 -1.</_>
        <_>
          5 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 3 2 -1.</_>
        <_>
          10 1 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 3 -1.</_>
        <_>
          11 1 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 8 8 -1.</_>
        <_>
          9 12 4 4 2.</_>
        <_>
          13 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 6 4 -1.</_>
        <_>
          10 13 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 12 -1.</_>
        <_>
          4 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 8 5 -1.</_>
        <_>
          13 3 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 3 6 -1.</_>
        <_>
          7 10 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 10 4 -1.</_>
        <_>
          5 12 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 6 -1.</_>
        <_>
          11 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 2 -1.</_>
        <_>
          8 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 8 4 -1.</_>
        <_>
          2 0 4 2 2.</_>
        <_>
          6 2 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 5 -1.</_>
        <_>
          12 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 2 3 -1.</_>
        <_>
          12 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 1 2 -1.</_>
        <_>
          12 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 3 -1.</_>
        <_>
          8 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 3 9 -1.</_>
        <_>
          3 6 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 1 3 -1.</_>
        <_>
          12 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 4 2 -1.</_>
        <_>
          5 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 7 -1.</_>
        <_>
          4 8 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 6 15 -1.</_>
        <_>
          3 3 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 4 3 -1.</_>
        <_>
          12 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 2 20 -1.</_>
        <_>
          9 0 1 10 2.</_>
        <_>
          10 10 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 3 3 -1.</_>
        <_>
          6 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 10 -1.</_>
        <_>
          5 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 1 -1.</_>
        <_>
          9 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          5 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 4 2 -1.</_>
        <_>
          15 6 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 5 3 2 -1.</_>
        <_>
          15 6 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 12 -1.</_>
        <_>
          8 5 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 3 -1.</_>
        <_>
          8 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 3 -1.</_>
        <_>
          6 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 1 -1.</_>
        <_>
          5 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 2 1 -1.</_>
        <_>
          13 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 5 2 -1.</_>
        <_>
          10 14 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 1 3 -1.</_>
        <_>
          11 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 6 -1.</_>
        <_>
          7 4 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 2 3 -1.</_>
        <_>
          12 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 3 -1.</_>
        <_>
          8 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 9 10 -1.</_>
        <_>
          7 11 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 18 2 -1.</_>
        <_>
          6 18 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 1 8 -1.</_>
        <_>
          0 9 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 8 10 -1.</_>
        <_>
          1 8 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 2 -1.</_>
        <_>
          9 13 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 3 -1.</_>
        <_>
          9 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 3 3 -1.</_>
        <_>
          10 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 1 3 -1.</_>
        <_>
          13 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 13 3 -1.</_>
        <_>
          2 7 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 2 4 -1.</_>
        <_>
          11 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 2 3 -1.</_>
        <_>
          8 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 12 8 -1.</_>
        <_>
          3 6 6 4 2.</_>
        <_>
          9 10 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 4 -1.</_>
        <_>
          12 0 4 2 2.</_>
        <_>
          16 2 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 3 3 -1.</_>
        <_>
          10 15 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 2 -1.</_>
        <_>
          10 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 5 6 -1.</_>
        <_>
          6 14 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 4 -1.</_>
        <_>
          6 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 6 4 -1.</_>
        <_>
          11 6 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 12 6 -1.</_>
        <_>
          6 7 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 16 7 -1.</_>
        <_>
          11 1 8 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 1 6 -1.</_>
        <_>
          12 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 9 8 -1.</_>
        <_>
          6 10 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 6 -1.</_>
        <_>
          5 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 14 -1.</_>
        <_>
          4 0 3 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 1 9 -1.</_>
        <_>
          8 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 2 2 -1.</_>
        <_>
          11 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 4 13 -1.</_>
        <_>
          4 7 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 6 -1.</_>
        <_>
          8 8 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 20 -1.</_>
        <_>
          19 0 1 20 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 3 -1.</_>
        <_>
          7 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 1 4 -1.</_>
        <_>
          13 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 2 -1.</_>
        <_>
          12 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 12 6 -1.</_>
        <_>
          3 6 6 3 2.</_>
        <_>
          9 9 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 2 -1.</_>
        <_>
          10 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 3 -1.</_>
        <_>
          6 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 1 3 -1.</_>
        <_>
          13 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 3 -1.</_>
        <_>
          6 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 3 3 -1.</_>
        <_>
          5 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 3 1 3 -1.</_>
        <_>
          15 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 12 -1.</_>
        <_>
          4 8 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 3 14 -1.</_>
        <_>
          4 4 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 6 2 -1.</_>
        <_>
          9 11 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 8 4 -1.</_>
        <_>
          8 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 4 -1.</_>
        <_>
          5 5 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 2 1 -1.</_>
        <_>
          8 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 16 2 3 -1.</_>
        <_>
          12 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 6 3 -1.</_>
        <_>
          3 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 2 1 -1.</_>
        <_>
          14 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 4 4 -1.</_>
        <_>
          11 16 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 1 -1.</_>
        <_>
          6 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 2 -1.</_>
        <_>
          6 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 2 1 -1.</_>
        <_>
          13 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 3 -1.</_>
        <_>
          8 7 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 2 10 -1.</_>
        <_>
          5 13 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 2 -1.</_>
        <_>
          0 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 4 4 -1.</_>
        <_>
          4 11 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 12 3 -1.</_>
        <_>
          5 9 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 2 3 -1.</_>
        <_>
          9 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 3 -1.</_>
        <_>
          8 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 1 2 -1.</_>
        <_>
          1 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 7 6 -1.</_>
        <_>
          5 3 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 4 -1.</_>
        <_>
          13 9 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 3 -1.</_>
        <_>
          5 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 1 -1.</_>
        <_>
          8 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 11 16 -1.</_>
        <_>
          0 8 11 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 2 -1.</_>
        <_>
          8 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 2 -1.</_>
        <_>
          13 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 2 6 -1.</_>
        <_>
          8 10 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 4 -1.</_>
        <_>
          6 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 8 -1.</_>
        <_>
          10 0 5 4 2.</_>
        <_>
          15 4 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 12 -1.</_>
        <_>
          9 11 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 12 12 -1.</_>
        <_>
          6 3 6 6 2.</_>
        <_>
          12 9 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 4 6 -1.</_>
        <_>
          5 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 10 10 -1.</_>
        <_>
          5 7 5 5 2.</_>
        <_>
          10 12 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 4 15 -1.</_>
        <_>
          4 1 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 2 -1.</_>
        <_>
          13 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 10 6 -1.</_>
        <_>
          6 14 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 4 3 -1.</_>
        <_>
          5 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 1 3 -1.</_>
        <_>
          6 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 12 8 -1.</_>
        <_>
          3 7 6 4 2.</_>
        <_>
          9 11 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 2 6 -1.</_>
        <_>
          6 4 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 5 4 -1.</_>
        <_>
          11 13 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 6 -1.</_>
        <_>
          8 8 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 4 2 -1.</_>
        <_>
          7 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 7 -1.</_>
        <_>
          4 13 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 5 9 -1.</_>
        <_>
          11 10 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 15 9 -1.</_>
        <_>
          4 6 15 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 2 2 -1.</_>
        <_>
          15 13 1 1 2.</_>
        <_>
          16 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 13 -1.</_>
        <_>
          9 5 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 1 -1.</_>
        <_>
          6 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 2 15 -1.</_>
        <_>
          6 6 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 4 3 -1.</_>
        <_>
          13 0 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 4 -1.</_>
        <_>
          0 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 9 3 -1.</_>
        <_>
          4 9 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 2 -1.</_>
        <_>
          8 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 2 2 -1.</_>
        <_>
          4 15 1 1 2.</_>
        <_>
          5 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 3 -1.</_>
        <_>
          6 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 1 6 -1.</_>
        <_>
          6 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 2 10 -1.</_>
        <_>
          5 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 10 -1.</_>
        <_>
          4 6 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 3 5 -1.</_>
        <_>
          4 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 2 -1.</_>
        <_>
          13 0 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 1 -1.</_>
        <_>
          12 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 1 -1.</_>
        <_>
          12 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 1 3 -1.</_>
        <_>
          6 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 5 3 -1.</_>
        <_>
          10 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 1 3 -1.</_>
        <_>
          7 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 8 2 -1.</_>
        <_>
          12 5 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 3 -1.</_>
        <_>
          10 7 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 5 9 -1.</_>
        <_>
          12 13 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 2 4 -1.</_>
        <_>
          12 0 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 10 6 -1.</_>
        <_>
          5 9 5 3 2.</_>
        <_>
          10 12 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 3 3 -1.</_>
        <_>
          6 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 6 12 -1.</_>
        <_>
          1 9 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 5 10 -1.</_>
        <_>
          1 10 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 2 -1.</_>
        <_>
          10 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 8 -1.</_>
        <_>
          9 5 1 4 2.</_>
        <_>
          10 9 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 12 3 1 -1.</_>
        <_>
          18 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 2 3 -1.</_>
        <_>
          5 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 18 7 2 -1.</_>
        <_>
          11 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 8 -1.</_>
        <_>
          13 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 5 -1.</_>
        <_>
          14 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 4 6 -1.</_>
        <_>
          9 7 2 3 2.</_>
        <_>
          11 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 6 6 -1.</_>
        <_>
          10 10 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 4 17 -1.</_>
        <_>
          4 1 2 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 9 4 -1.</_>
        <_>
          7 3 9 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 4 -1.</_>
        <_>
          8 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 8 2 -1.</_>
        <_>
          9 9 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 4 -1.</_>
        <_>
          11 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 1 3 -1.</_>
        <_>
          13 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 19 4 1 -1.</_>
        <_>
          12 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 10 12 -1.</_>
        <_>
          5 4 5 6 2.</_>
        <_>
          10 10 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 5 6 -1.</_>
        <_>
          4 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 8 -1.</_>
        <_>
          5 14 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 3 -1.</_>
        <_>
          7 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 2 2 -1.</_>
        <_>
          8 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 1 -1.</_>
        <_>
          1 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 6 16 -1.</_>
        <_>
          2 3 2 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 3 12 -1.</_>
        <_>
          3 6 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 2 -1.</_>
        <_>
          12 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 13 -1.</_>
        <_>
          19 0 1 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 5 4 -1.</_>
        <_>
          9 16 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 4 3 -1.</_>
        <_>
          10 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 1 3 -1.</_>
        <_>
          12 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 14 -1.</_>
        <_>
          9 6 3 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 3 -1.</_>
        <_>
          8 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 4 -1.</_>
        <_>
          6 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 11 9 -1.</_>
        <_>
          7 6 11 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 9 6 -1.</_>
        <_>
          10 6 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 3 -1.</_>
        <_>
          8 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 3 1 -1.</_>
        <_>
          1 0 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 4 6 -1.</_>
        <_>
          9 4 2 3 2.</_>
        <_>
          11 7 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 1 -1.</_>
        <_>
          6 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 2 -1.</_>
        <_>
          7 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 1 3 -1.</_>
        <_>
          7 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 1 2 -1.</_>
        <_>
          1 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 2 3 -1.</_>
        <_>
          7 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 6 1 2 -1.</_>
        <_>
          19 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 2 3 -1.</_>
        <_>
          6 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 1 3 -1.</_>
        <_>
          11 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 10 3 1 -1.</_>
        <_>
          18 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 1 -1.</_>
        <_>
          13 0 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 4 -1.</_>
        <_>
          14 0 3 2 2.</_>
        <_>
          17 2 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 4 6 -1.</_>
        <_>
          12 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 1 2 -1.</_>
        <_>
          14 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 4 3 -1.</_>
        <_>
          6 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 4 3 -1.</_>
        <_>
          5 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 2 1 -1.</_>
        <_>
          10 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 3 3 -1.</_>
        <_>
          10 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 3 1 -1.</_>
        <_>
          10 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 4 3 -1.</_>
        <_>
          7 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 1 6 -1.</_>
        <_>
          1 6 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 3 11 -1.</_>
        <_>
          4 2 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 3 18 -1.</_>
        <_>
          4 2 1 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 6 2 -1.</_>
        <_>
          8 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 3 1 -1.</_>
        <_>
          8 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 8 6 -1.</_>
        <_>
          3 13 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 3 17 -1.</_>
        <_>
          4 2 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 8 1 -1.</_>
        <_>
          8 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 3 6 -1.</_>
        <_>
          3 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 1 2 -1.</_>
        <_>
          18 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 2 6 -1.</_>
        <_>
          7 10 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 3 -1.</_>
        <_>
          11 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 3 1 -1.</_>
        <_>
          17 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 3 2 -1.</_>
        <_>
          17 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 3 1 4 -1.</_>
        <_>
          15 5 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 9 11 -1.</_>
        <_>
          14 0 3 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 5 6 -1.</_>
        <_>
          7 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 6 -1.</_>
        <_>
          8 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 6 -1.</_>
        <_>
          11 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 2 -1.</_>
        <_>
          5 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 3 2 -1.</_>
        <_>
          4 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 3 -1.</_>
        <_>
          11 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 6 -1.</_>
        <_>
          5 12 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 4 2 3 -1.</_>
        <_>
          17 4 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 1 -1.</_>
        <_>
          13 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 6 4 -1.</_>
        <_>
          8 5 3 2 2.</_>
        <_>
          11 7 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 3 3 -1.</_>
        <_>
          11 15 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 3 7 -1.</_>
        <_>
          4 7 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 1 2 -1.</_>
        <_>
          11 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 3 5 -1.</_>
        <_>
          4 9 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 3 3 -1.</_>
        <_>
          11 15 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 6 12 -1.</_>
        <_>
          3 9 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 5 6 -1.</_>
        <_>
          3 7 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 4 11 -1.</_>
        <_>
          8 6 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 2 6 -1.</_>
        <_>
          7 5 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 3 8 -1.</_>
        <_>
          3 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 1 -1.</_>
        <_>
          7 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 2 3 -1.</_>
        <_>
          13 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 3 -1.</_>
        <_>
          10 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 5 1 3 -1.</_>
        <_>
          19 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 5 3 -1.</_>
        <_>
          5 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 10 4 -1.</_>
        <_>
          9 10 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 3 -1.</_>
        <_>
          12 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 4 3 -1.</_>
        <_>
          5 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 3 3 -1.</_>
        <_>
          6 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 2 -1.</_>
        <_>
          7 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 8 2 -1.</_>
        <_>
          8 11 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 8 -1.</_>
        <_>
          14 7 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 12 5 -1.</_>
        <_>
          12 5 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 6 2 -1.</_>
        <_>
          7 14 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 1 3 -1.</_>
        <_>
          13 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 14 12 -1.</_>
        <_>
          6 3 7 6 2.</_>
        <_>
          13 9 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 2 2 -1.</_>
        <_>
          18 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 6 10 -1.</_>
        <_>
          16 7 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 3 -1.</_>
        <_>
          9 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 2 4 -1.</_>
        <_>
          0 8 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 2 -1.</_>
        <_>
          11 0 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 2 -1.</_>
        <_>
          12 0 4 1 2.</_>
        <_>
          16 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 14 6 -1.</_>
        <_>
          3 12 14 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 4 -1.</_>
        <_>
          7 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 1 -1.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 5 10 -1.</_>
        <_>
          11 11 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 4 4 -1.</_>
        <_>
          3 16 2 2 2.</_>
        <_>
          5 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 3 3 -1.</_>
        <_>
          7 2 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 8 20 -1.</_>
        <_>
          4 0 4 10 2.</_>
        <_>
          8 10 4 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 3 4 -1.</_>
        <_>
          4 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 3 1 -1.</_>
        <_>
          4 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 1 2 -1.</_>
        <_>
          11 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 1 3 -1.</_>
        <_>
          11 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 19 14 1 -1.</_>
        <_>
          13 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 3 -1.</_>
        <_>
          6 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 2 -1.</_>
        <_>
          8 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 2 1 -1.</_>
        <_>
          10 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 2 3 -1.</_>
        <_>
          6 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 3 6 -1.</_>
        <_>
          9 9 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 7 -1.</_>
        <_>
          10 12 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 1 3 -1.</_>
        <_>
          8 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 12 11 -1.</_>
        <_>
          12 5 4 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 1 2 -1.</_>
        <_>
          2 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 2 -1.</_>
        <_>
          0 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 16 -1.</_>
        <_>
          12 0 4 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 2 -1.</_>
        <_>
          0 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 9 11 -1.</_>
        <_>
          14 0 3 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 6 -1.</_>
        <_>
          6 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 4 -1.</_>
        <_>
          8 10 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 6 12 -1.</_>
        <_>
          13 8 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 4 14 -1.</_>
        <_>
          10 13 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 10 1 -1.</_>
        <_>
          6 1 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 13 6 -1.</_>
        <_>
          4 4 13 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 2 3 -1.</_>
        <_>
          12 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 4 9 -1.</_>
        <_>
          6 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 3 10 -1.</_>
        <_>
          6 11 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 4 -1.</_>
        <_>
          3 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 6 -1.</_>
        <_>
          4 8 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 3 6 -1.</_>
        <_>
          12 12 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 3 -1.</_>
        <_>
          8 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 6 -1.</_>
        <_>
          5 8 3 3 2.</_>
        <_>
          8 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 3 1 -1.</_>
        <_>
          4 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 3 3 -1.</_>
        <_>
          10 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 4 3 -1.</_>
        <_>
          10 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 3 1 -1.</_>
        <_>
          10 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 14 -1.</_>
        <_>
          2 7 18 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 3 2 -1.</_>
        <_>
          10 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 3 -1.</_>
        <_>
          8 7 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 5 2 -1.</_>
        <_>
          4 9 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 1 6 -1.</_>
        <_>
          0 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 1 6 -1.</_>
        <_>
          13 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 3 3 -1.</_>
        <_>
          6 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 7 3 -1.</_>
        <_>
          3 17 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 5 3 -1.</_>
        <_>
          10 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 5 20 -1.</_>
        <_>
          4 10 5 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 2 2 -1.</_>
        <_>
          7 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 15 -1.</_>
        <_>
          18 5 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 7 3 -1.</_>
        <_>
          6 16 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 6 2 -1.</_>
        <_>
          10 14 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 1 9 -1.</_>
        <_>
          13 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 4 4 -1.</_>
        <_>
          3 0 2 2 2.</_>
        <_>
          5 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 1 6 -1.</_>
        <_>
          0 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 1 -1.</_>
        <_>
          6 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 3 -1.</_>
        <_>
          6 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 6 7 -1.</_>
        <_>
          8 11 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 3 -1.</_>
        <_>
          8 8 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 8 1 -1.</_>
        <_>
          7 8 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          5 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 8 -1.</_>
        <_>
          9 7 1 4 2.</_>
        <_>
          10 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 3 5 -1.</_>
        <_>
          15 2 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 3 -1.</_>
        <_>
          6 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 1 2 -1.</_>
        <_>
          6 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 2 3 -1.</_>
        <_>
          12 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 12 3 -1.</_>
        <_>
          5 14 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 1 -1.</_>
        <_>
          12 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 2 3 -1.</_>
        <_>
          14 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 2 -1.</_>
        <_>
          8 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 3 11 -1.</_>
        <_>
          3 7 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 2 1 -1.</_>
        <_>
          1 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 2 -1.</_>
        <_>
          7 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 10 2 4 -1.</_>
        <_>
          18 10 1 2 2.</_>
        <_>
          19 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 2 2 -1.</_>
        <_>
          14 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 8 12 -1.</_>
        <_>
          13 5 4 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 3 -1.</_>
        <_>
          12 5 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 2 2 -1.</_>
        <_>
          16 11 1 1 2.</_>
        <_>
          17 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 1 2 -1.</_>
        <_>
          14 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 8 16 -1.</_>
        <_>
          3 8 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 5 -1.</_>
        <_>
          4 11 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 12 6 -1.</_>
        <_>
          4 8 4 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 4 2 -1.</_>
        <_>
          6 9 2 1 2.</_>
        <_>
          8 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 3 5 -1.</_>
        <_>
          12 15 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 10 2 6 -1.</_>
        <_>
          18 10 1 3 2.</_>
        <_>
          19 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 15 6 1 -1.</_>
        <_>
          16 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 7 6 -1.</_>
        <_>
          5 13 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 6 6 -1.</_>
        <_>
          2 14 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 3 3 -1.</_>
        <_>
          11 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 3 -1.</_>
        <_>
          7 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 5 3 -1.</_>
        <_>
          5 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 3 1 -1.</_>
        <_>
          7 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 4 3 -1.</_>
        <_>
          4 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 4 8 -1.</_>
        <_>
          2 2 2 4 2.</_>
        <_>
          4 6 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 2 3 -1.</_>
        <_>
          12 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 3 -1.</_>
        <_>
          9 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 5 3 -1.</_>
        <_>
          8 9 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 2 -1.</_>
        <_>
          10 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 8 2 -1.</_>
        <_>
          4 0 4 1 2.</_>
        <_>
          8 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 2 -1.</_>
        <_>
          0 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 8 4 -1.</_>
        <_>
          8 16 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 9 3 -1.</_>
        <_>
          4 18 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 2 8 -1.</_>
        <_>
          10 4 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 6 -1.</_>
        <_>
          10 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 10 5 -1.</_>
        <_>
          12 2 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 4 6 -1.</_>
        <_>
          9 7 2 3 2.</_>
        <_>
          11 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 1 6 -1.</_>
        <_>
          12 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 6 8 -1.</_>
        <_>
          4 2 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 1 3 -1.</_>
        <_>
          10 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 2 -1.</_>
        <_>
          6 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 1 3 -1.</_>
        <_>
          10 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 16 9 -1.</_>
        <_>
          4 6 16 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 4 3 -1.</_>
        <_>
          7 12 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 3 8 -1.</_>
        <_>
          11 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 3 5 -1.</_>
        <_>
          2 8 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 2 -1.</_>
        <_>
          7 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 3 3 -1.</_>
        <_>
          10 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 3 -1.</_>
        <_>
          11 5 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 3 1 -1.</_>
        <_>
          17 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 3 -1.</_>
        <_>
          10 0 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 11 1 1 2.</_>
        <_>
          18 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 7 3 -1.</_>
        <_>
          11 4 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 1 3 -1.</_>
        <_>
          6 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 2 -1.</_>
        <_>
          8 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 3 3 -1.</_>
        <_>
          8 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 3 -1.</_>
        <_>
          10 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 2 -1.</_>
        <_>
          5 1 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 8 4 -1.</_>
        <_>
          4 13 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 8 4 -1.</_>
        <_>
          6 14 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 4 2 -1.</_>
        <_>
          4 0 2 1 2.</_>
        <_>
          6 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 4 2 -1.</_>
        <_>
          13 10 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 2 2 -1.</_>
        <_>
          13 10 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 6 1 -1.</_>
        <_>
          12 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 14 6 -1.</_>
        <_>
          6 9 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 1 3 -1.</_>
        <_>
          11 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 6 2 -1.</_>
        <_>
          14 11 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 1 -1.</_>
        <_>
          12 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 14 1 -1.</_>
        <_>
          10 11 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 6 5 -1.</_>
        <_>
          3 13 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 1 -1.</_>
        <_>
          15 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 1 -1.</_>
        <_>
          15 0 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 3 3 -1.</_>
        <_>
          5 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 2 2 -1.</_>
        <_>
          12 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 2 3 -1.</_>
        <_>
          12 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 1 3 -1.</_>
        <_>
          8 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 1 3 -1.</_>
        <_>
          0 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 1 3 -1.</_>
        <_>
          0 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 2 2 -1.</_>
        <_>
          4 8 1 1 2.</_>
        <_>
          5 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 8 10 -1.</_>
        <_>
          3 6 4 5 2.</_>
        <_>
          7 11 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 1 3 -1.</_>
        <_>
          6 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 8 -1.</_>
        <_>
          13 0 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 6 -1.</_>
        <_>
          10 0 5 3 2.</_>
        <_>
          15 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 2 2 -1.</_>
        <_>
          17 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 14 -1.</_>
        <_>
          14 0 6 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 18 2 1 -1.</_>
        <_>
          11 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 9 2 6 -1.</_>
        <_>
          18 9 1 3 2.</_>
        <_>
          19 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 16 -1.</_>
        <_>
          18 4 1 8 2.</_>
        <_>
          19 12 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 6 -1.</_>
        <_>
          8 8 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 11 -1.</_>
        <_>
          8 5 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 2 -1.</_>
        <_>
          7 8 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 2 5 -1.</_>
        <_>
          7 5 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 3 4 -1.</_>
        <_>
          11 16 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 8 18 -1.</_>
        <_>
          3 9 8 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 7 3 -1.</_>
        <_>
          1 8 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 6 -1.</_>
        <_>
          5 7 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 10 -1.</_>
        <_>
          4 8 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 3 2 -1.</_>
        <_>
          4 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 10 3 -1.</_>
        <_>
          8 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 6 2 -1.</_>
        <_>
          8 15 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 2 -1.</_>
        <_>
          6 9 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 5 3 3 -1.</_>
        <_>
          17 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 1 3 -1.</_>
        <_>
          8 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 1 3 -1.</_>
        <_>
          18 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 5 6 -1.</_>
        <_>
          5 5 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 6 3 -1.</_>
        <_>
          13 1 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 10 -1.</_>
        <_>
          6 12 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 4 -1.</_>
        <_>
          5 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 4 1 -1.</_>
        <_>
          4 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 2 -1.</_>
        <_>
          7 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 2 6 -1.</_>
        <_>
          8 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 20 10 -1.</_>
        <_>
          10 10 10 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 2 2 -1.</_>
        <_>
          13 8 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 10 4 -1.</_>
        <_>
          15 8 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 16 2 -1.</_>
        <_>
          8 10 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 6 -1.</_>
        <_>
          10 14 3 3 2.</_>
        <_>
          13 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 1 3 -1.</_>
        <_>
          13 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 10 8 -1.</_>
        <_>
          4 4 5 4 2.</_>
        <_>
          9 8 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 6 -1.</_>
        <_>
          5 1 3 3 2.</_>
        <_>
          8 4 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 8 3 -1.</_>
        <_>
          11 11 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 6 -1.</_>
        <_>
          3 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 6 -1.</_>
        <_>
          8 0 6 3 2.</_>
        <_>
          14 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 2 4 -1.</_>
        <_>
          7 8 1 2 2.</_>
        <_>
          8 10 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 7 10 -1.</_>
        <_>
          11 6 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 3 2 -1.</_>
        <_>
          10 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 3 -1.</_>
        <_>
          12 11 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 3 2 -1.</_>
        <_>
          6 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 1 3 -1.</_>
        <_>
          11 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 2 -1.</_>
        <_>
          12 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 8 9 -1.</_>
        <_>
          11 6 8 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 3 3 -1.</_>
        <_>
          11 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 1 3 -1.</_>
        <_>
          6 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 3 -1.</_>
        <_>
          10 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 2 6 -1.</_>
        <_>
          7 10 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 4 6 -1.</_>
        <_>
          3 0 2 3 2.</_>
        <_>
          5 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 17 -1.</_>
        <_>
          6 0 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 6 3 -1.</_>
        <_>
          12 10 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 19 8 1 -1.</_>
        <_>
          14 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 5 3 -1.</_>
        <_>
          13 4 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 2 -1.</_>
        <_>
          6 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 3 10 -1.</_>
        <_>
          13 10 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 3 -1.</_>
        <_>
          7 7 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 1 3 -1.</_>
        <_>
          6 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 2 3 -1.</_>
        <_>
          6 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 6 3 -1.</_>
        <_>
          11 4 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 2 3 -1.</_>
        <_>
          13 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 8 4 -1.</_>
        <_>
          6 16 4 2 2.</_>
        <_>
          10 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 3 15 -1.</_>
        <_>
          11 5 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 6 -1.</_>
        <_>
          10 0 5 3 2.</_>
        <_>
          15 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 3 16 -1.</_>
        <_>
          12 2 1 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 2 2 -1.</_>
        <_>
          7 12 1 1 2.</_>
        <_>
          8 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 2 1 -1.</_>
        <_>
          7 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 3 4 -1.</_>
        <_>
          7 3 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 16 6 -1.</_>
        <_>
          0 15 16 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 2 3 -1.</_>
        <_>
          7 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 17 2 2 -1.</_>
        <_>
          15 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 12 2 2 -1.</_>
        <_>
          17 12 1 1 2.</_>
        <_>
          18 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 19 -1.</_>
        <_>
          12 1 1 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 19 4 -1.</_>
        <_>
          1 13 19 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 8 2 10 -1.</_>
        <_>
          17 8 1 5 2.</_>
        <_>
          18 13 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 11 20 -1.</_>
        <_>
          9 10 11 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 12 12 -1.</_>
        <_>
          4 1 6 6 2.</_>
        <_>
          10 7 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 6 -1.</_>
        <_>
          6 11 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 1 -1.</_>
        <_>
          5 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 4 -1.</_>
        <_>
          19 1 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 8 15 -1.</_>
        <_>
          15 0 4 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 2 -1.</_>
        <_>
          7 5 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 11 1 1 2.</_>
        <_>
          18 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 8 -1.</_>
        <_>
          6 12 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 4 -1.</_>
        <_>
          9 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 2 -1.</_>
        <_>
          0 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 8 4 -1.</_>
        <_>
          7 14 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 3 2 -1.</_>
        <_>
          11 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 2 2 -1.</_>
        <_>
          5 8 1 1 2.</_>
        <_>
          6 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 3 -1.</_>
        <_>
          12 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 2 2 -1.</_>
        <_>
          10 8 1 1 2.</_>
        <_>
          11 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 3 2 -1.</_>
        <_>
          7 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 2 1 -1.</_>
        <_>
          14 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 9 2 6 -1.</_>
        <_>
          16 9 1 3 2.</_>
        <_>
          17 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 2 6 -1.</_>
        <_>
          17 4 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 7 6 -1.</_>
        <_>
          13 4 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 4 4 -1.</_>
        <_>
          16 10 2 2 2.</_>
        <_>
          18 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 2 -1.</_>
        <_>
          11 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 3 3 -1.</_>
        <_>
          6 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 4 2 -1.</_>
        <_>
          4 15 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 2 1 -1.</_>
        <_>
          1 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 4 8 -1.</_>
        <_>
          7 10 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 7 3 -1.</_>
        <_>
          9 18 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 2 3 -1.</_>
        <_>
          7 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 17 4 3 -1.</_>
        <_>
          12 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 9 11 -1.</_>
        <_>
          14 7 3 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 14 4 5 -1.</_>
        <_>
          18 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 3 4 -1.</_>
        <_>
          10 2 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 2 8 -1.</_>
        <_>
          3 11 1 4 2.</_>
        <_>
          4 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 6 18 -1.</_>
        <_>
          13 2 3 9 2.</_>
        <_>
          16 11 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 5 2 -1.</_>
        <_>
          9 13 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 4 10 -1.</_>
        <_>
          11 8 2 5 2.</_>
        <_>
          13 13 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 20 1 -1.</_>
        <_>
          10 11 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 1 2 -1.</_>
        <_>
          1 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 3 -1.</_>
        <_>
          8 7 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 10 3 -1.</_>
        <_>
          13 5 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 4 6 -1.</_>
        <_>
          5 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 3 -1.</_>
        <_>
          8 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 3 7 -1.</_>
        <_>
          3 8 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 6 -1.</_>
        <_>
          3 10 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 2 -1.</_>
        <_>
          15 0 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 4 -1.</_>
        <_>
          8 7 2 2 2.</_>
        <_>
          10 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 4 3 -1.</_>
        <_>
          4 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 6 2 -1.</_>
        <_>
          8 12 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 1 4 -1.</_>
        <_>
          17 5 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 3 -1.</_>
        <_>
          6 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 6 8 -1.</_>
        <_>
          7 9 3 4 2.</_>
        <_>
          10 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 2 3 -1.</_>
        <_>
          5 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 4 9 -1.</_>
        <_>
          7 13 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 2 1 -1.</_>
        <_>
          6 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 19 -1.</_>
        <_>
          2 1 2 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 2 -1.</_>
        <_>
          8 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 4 -1.</_>
        <_>
          9 12 1 2 2.</_>
        <_>
          10 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 10 -1.</_>
        <_>
          12 12 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 6 8 -1.</_>
        <_>
          10 10 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 2 6 -1.</_>
        <_>
          5 3 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 3 3 -1.</_>
        <_>
          5 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 2 8 -1.</_>
        <_>
          10 7 1 4 2.</_>
        <_>
          11 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 6 10 -1.</_>
        <_>
          2 5 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 6 2 -1.</_>
        <_>
          8 11 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 2 1 -1.</_>
        <_>
          11 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 4 3 -1.</_>
        <_>
          4 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 2 -1.</_>
        <_>
          8 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 1 -1.</_>
        <_>
          8 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 3 -1.</_>
        <_>
          5 6 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 5 3 -1.</_>
        <_>
          5 6 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 9 -1.</_>
        <_>
          10 10 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 1 2 -1.</_>
        <_>
          17 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 10 4 -1.</_>
        <_>
          4 9 5 2 2.</_>
        <_>
          9 11 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 10 -1.</_>
        <_>
          5 11 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 18 5 -1.</_>
        <_>
          11 13 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          5 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 4 -1.</_>
        <_>
          9 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 15 6 -1.</_>
        <_>
          5 13 15 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 6 -1.</_>
        <_>
          16 0 2 3 2.</_>
        <_>
          18 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 2 -1.</_>
        <_>
          11 12 1 1 2.</_>
        <_>
          12 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 3 5 -1.</_>
        <_>
          7 6 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 2 1 -1.</_>
        <_>
          14 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 2 -1.</_>
        <_>
          6 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 1 -1.</_>
        <_>
          1 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 1 -1.</_>
        <_>
          1 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 3 1 -1.</_>
        <_>
          17 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 12 8 -1.</_>
        <_>
          14 5 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 4 4 -1.</_>
        <_>
          5 13 2 2 2.</_>
        <_>
          7 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 3 -1.</_>
        <_>
          6 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 2 10 -1.</_>
        <_>
          9 2 1 5 2.</_>
        <_>
          10 7 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 1 2 -1.</_>
        <_>
          9 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 2 4 -1.</_>
        <_>
          15 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 4 3 -1.</_>
        <_>
          7 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 8 2 -1.</_>
        <_>
          7 10 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 2 2 -1.</_>
        <_>
          13 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 3 -1.</_>
        <_>
          9 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 5 2 -1.</_>
        <_>
          13 11 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 2 2 -1.</_>
        <_>
          16 11 1 1 2.</_>
        <_>
          17 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 2 4 -1.</_>
        <_>
          0 10 1 2 2.</_>
        <_>
          1 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 8 -1.</_>
        <_>
          0 8 1 4 2.</_>
        <_>
          1 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 5 3 -1.</_>
        <_>
          6 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 8 2 4 -1.</_>
        <_>
          19 8 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 3 1 -1.</_>
        <_>
          15 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 3 3 -1.</_>
        <_>
          9 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 6 3 -1.</_>
        <_>
          5 14 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 1 3 -1.</_>
        <_>
          12 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 14 6 -1.</_>
        <_>
          2 17 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 4 -1.</_>
        <_>
          7 5 1 2 2.</_>
        <_>
          8 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 2 2 -1.</_>
        <_>
          5 17 1 1 2.</_>
        <_>
          6 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 3 5 -1.</_>
        <_>
          10 3 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 4 3 -1.</_>
        <_>
          6 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 6 4 -1.</_>
        <_>
          12 0 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 6 10 -1.</_>
        <_>
          4 8 3 5 2.</_>
        <_>
          7 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 2 6 -1.</_>
        <_>
          5 3 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 6 6 -1.</_>
        <_>
          5 4 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 2 8 -1.</_>
        <_>
          5 12 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 2 -1.</_>
        <_>
          5 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 1 3 -1.</_>
        <_>
          12 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 4 15 -1.</_>
        <_>
          5 6 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 1 3 -1.</_>
        <_>
          6 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 3 3 -1.</_>
        <_>
          6 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 3 -1.</_>
        <_>
          12 0 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 15 3 -1.</_>
        <_>
          7 2 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 16 5 -1.</_>
        <_>
          12 0 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 8 -1.</_>
        <_>
          13 11 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 3 4 -1.</_>
        <_>
          9 11 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 16 -1.</_>
        <_>
          5 2 3 8 2.</_>
        <_>
          8 10 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 6 3 -1.</_>
        <_>
          13 7 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 1 -1.</_>
        <_>
          13 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 8 -1.</_>
        <_>
          0 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 3 -1.</_>
        <_>
          9 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 15 -1.</_>
        <_>
          8 5 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 2 2 -1.</_>
        <_>
          8 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 1 2 -1.</_>
        <_>
          1 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 6 11 -1.</_>
        <_>
          9 2 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 9 6 -1.</_>
        <_>
          9 8 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 3 3 -1.</_>
        <_>
          9 9 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 3 -1.</_>
        <_>
          6 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 2 8 -1.</_>
        <_>
          13 5 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 4 -1.</_>
        <_>
          6 2 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 20 14 -1.</_>
        <_>
          10 6 10 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 6 -1.</_>
        <_>
          8 0 6 3 2.</_>
        <_>
          14 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 9 9 -1.</_>
        <_>
          8 10 9 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 6 -1.</_>
        <_>
          10 14 3 3 2.</_>
        <_>
          13 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 10 -1.</_>
        <_>
          8 7 2 5 2.</_>
        <_>
          10 12 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 3 3 -1.</_>
        <_>
          15 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 6 -1.</_>
        <_>
          16 0 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 10 6 -1.</_>
        <_>
          5 9 5 3 2.</_>
        <_>
          10 12 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 1 -1.</_>
        <_>
          12 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 7 -1.</_>
        <_>
          12 7 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 2 18 -1.</_>
        <_>
          9 0 1 9 2.</_>
        <_>
          10 9 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 4 -1.</_>
        <_>
          4 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 2 2 -1.</_>
        <_>
          14 10 1 1 2.</_>
        <_>
          15 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 2 -1.</_>
        <_>
          5 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 4 3 -1.</_>
        <_>
          10 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 3 -1.</_>
        <_>
          12 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 2 8 -1.</_>
        <_>
          3 0 1 4 2.</_>
        <_>
          4 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 5 3 -1.</_>
        <_>
          14 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 1 3 -1.</_>
        <_>
          6 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 2 3 -1.</_>
        <_>
          5 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 10 6 -1.</_>
        <_>
          4 6 5 3 2.</_>
        <_>
          9 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 7 4 -1.</_>
        <_>
          9 16 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 4 -1.</_>
        <_>
          10 11 1 2 2.</_>
        <_>
          11 13 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 4 3 -1.</_>
        <_>
          5 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 2 -1.</_>
        <_>
          5 14 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 8 4 -1.</_>
        <_>
          7 15 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 1 -1.</_>
        <_>
          9 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 1 4 -1.</_>
        <_>
          6 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 6 -1.</_>
        <_>
          8 0 6 3 2.</_>
        <_>
          14 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 3 -1.</_>
        <_>
          8 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 3 -1.</_>
        <_>
          8 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 1 -1.</_>
        <_>
          8 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 2 2 -1.</_>
        <_>
          7 9 1 1 2.</_>
        <_>
          8 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 14 4 6 -1.</_>
        <_>
          15 14 2 3 2.</_>
        <_>
          17 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 1 4 -1.</_>
        <_>
          7 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 3 9 -1.</_>
        <_>
          11 11 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 3 1 -1.</_>
        <_>
          18 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 3 1 -1.</_>
        <_>
          18 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 1 2 -1.</_>
        <_>
          0 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 7 3 -1.</_>
        <_>
          9 16 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 2 2 -1.</_>
        <_>
          16 0 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 1 14 -1.</_>
        <_>
          5 7 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 1 2 -1.</_>
        <_>
          7 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 4 6 -1.</_>
        <_>
          7 2 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 2 -1.</_>
        <_>
          8 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 4 3 -1.</_>
        <_>
          5 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 1 2 -1.</_>
        <_>
          18 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 10 -1.</_>
        <_>
          18 0 1 5 2.</_>
        <_>
          19 5 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 13 6 -1.</_>
        <_>
          0 4 13 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 2 -1.</_>
        <_>
          0 0 1 1 2.</_>
        <_>
          1 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 4 -1.</_>
        <_>
          7 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 4 10 -1.</_>
        <_>
          9 9 2 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 9 16 -1.</_>
        <_>
          2 8 9 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 2 8 -1.</_>
        <_>
          10 3 1 4 2.</_>
        <_>
          11 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 12 3 -1.</_>
        <_>
          5 2 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 2 3 -1.</_>
        <_>
          5 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 10 -1.</_>
        <_>
          3 7 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 2 1 -1.</_>
        <_>
          2 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 2 -1.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 3 5 -1.</_>
        <_>
          13 8 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 9 6 -1.</_>
        <_>
          6 7 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 2 3 -1.</_>
        <_>
          13 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 6 4 -1.</_>
        <_>
          7 15 3 2 2.</_>
        <_>
          10 17 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 6 3 -1.</_>
        <_>
          10 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 2 6 -1.</_>
        <_>
          3 2 1 3 2.</_>
        <_>
          4 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 3 5 -1.</_>
        <_>
          11 15 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 5 2 -1.</_>
        <_>
          12 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 10 1 -1.</_>
        <_>
          9 11 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 6 2 -1.</_>
        <_>
          6 12 3 1 2.</_>
        <_>
          9 13 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 1 3 -1.</_>
        <_>
          6 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 8 4 -1.</_>
        <_>
          3 12 4 2 2.</_>
        <_>
          7 14 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 1 3 -1.</_>
        <_>
          0 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 1 -1.</_>
        <_>
          11 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 3 6 -1.</_>
        <_>
          3 12 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 6 -1.</_>
        <_>
          8 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 1 3 -1.</_>
        <_>
          12 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 3 -1.</_>
        <_>
          12 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 2 2 -1.</_>
        <_>
          6 10 1 1 2.</_>
        <_>
          7 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 9 6 -1.</_>
        <_>
          3 13 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 7 10 -1.</_>
        <_>
          4 13 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 11 3 -1.</_>
        <_>
          6 9 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 1 14 -1.</_>
        <_>
          6 12 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 5 10 -1.</_>
        <_>
          13 11 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 13 15 -1.</_>
        <_>
          2 5 13 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 2 -1.</_>
        <_>
          7 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 9 4 -1.</_>
        <_>
          7 5 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 3 -1.</_>
        <_>
          7 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 4 -1.</_>
        <_>
          9 1 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 7 2 -1.</_>
        <_>
          8 12 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 2 -1.</_>
        <_>
          5 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 2 6 -1.</_>
        <_>
          4 14 1 3 2.</_>
        <_>
          5 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 8 13 -1.</_>
        <_>
          4 7 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 4 9 -1.</_>
        <_>
          8 3 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 3 -1.</_>
        <_>
          9 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 14 2 6 -1.</_>
        <_>
          16 14 1 3 2.</_>
        <_>
          17 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 2 3 -1.</_>
        <_>
          11 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 1 2 -1.</_>
        <_>
          11 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 2 -1.</_>
        <_>
          8 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 5 -1.</_>
        <_>
          14 1 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 8 2 -1.</_>
        <_>
          6 15 4 1 2.</_>
        <_>
          10 16 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 4 -1.</_>
        <_>
          14 2 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 1 6 -1.</_>
        <_>
          1 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 2 -1.</_>
        <_>
          12 0 4 1 2.</_>
        <_>
          16 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 1 -1.</_>
        <_>
          6 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 4 -1.</_>
        <_>
          8 5 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 2 1 -1.</_>
        <_>
          8 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 2 3 -1.</_>
        <_>
          0 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 2 2 -1.</_>
        <_>
          3 17 1 1 2.</_>
        <_>
          4 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 12 9 -1.</_>
        <_>
          12 0 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 12 3 -1.</_>
        <_>
          11 0 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 6 -1.</_>
        <_>
          14 0 3 3 2.</_>
        <_>
          17 3 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 1 2 -1.</_>
        <_>
          15 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 1 6 -1.</_>
        <_>
          8 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 2 -1.</_>
        <_>
          6 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 4 6 -1.</_>
        <_>
          6 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 10 2 -1.</_>
        <_>
          13 6 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 4 15 -1.</_>
        <_>
          4 1 2 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 6 -1.</_>
        <_>
          5 12 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 1 -1.</_>
        <_>
          13 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 6 2 -1.</_>
        <_>
          8 4 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 4 8 -1.</_>
        <_>
          12 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 2 4 -1.</_>
        <_>
          15 10 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 3 3 -1.</_>
        <_>
          6 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 6 -1.</_>
        <_>
          7 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 2 9 -1.</_>
        <_>
          7 11 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 4 3 -1.</_>
        <_>
          5 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 2 -1.</_>
        <_>
          11 12 1 1 2.</_>
        <_>
          12 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 5 3 -1.</_>
        <_>
          5 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 8 1 -1.</_>
        <_>
          8 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 6 -1.</_>
        <_>
          12 0 4 3 2.</_>
        <_>
          16 3 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 2 -1.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 3 -1.</_>
        <_>
          9 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 7 15 -1.</_>
        <_>
          8 5 7 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 8 4 -1.</_>
        <_>
          3 0 4 2 2.</_>
        <_>
          7 2 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 20 1 -1.</_>
        <_>
          10 11 10 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 3 2 -1.</_>
        <_>
          4 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 8 -1.</_>
        <_>
          4 11 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 5 -1.</_>
        <_>
          8 13 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 3 3 -1.</_>
        <_>
          14 5 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 1 2 -1.</_>
        <_>
          6 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 1 -1.</_>
        <_>
          6 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 1 3 -1.</_>
        <_>
          12 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 3 -1.</_>
        <_>
          5 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 12 9 -1.</_>
        <_>
          1 12 12 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 3 3 -1.</_>
        <_>
          12 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 5 3 -1.</_>
        <_>
          10 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 6 -1.</_>
        <_>
          5 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 2 14 -1.</_>
        <_>
          6 12 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 5 2 -1.</_>
        <_>
          2 9 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 1 2 -1.</_>
        <_>
          10 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 6 -1.</_>
        <_>
          7 16 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 3 1 -1.</_>
        <_>
          9 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 1 -1.</_>
        <_>
          5 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 4 -1.</_>
        <_>
          4 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 3 8 -1.</_>
        <_>
          4 8 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 2 2 -1.</_>
        <_>
          12 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 2 2 -1.</_>
        <_>
          16 10 1 1 2.</_>
        <_>
          17 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 1 -1.</_>
        <_>
          1 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 5 8 -1.</_>
        <_>
          7 4 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 8 10 -1.</_>
        <_>
          4 5 4 5 2.</_>
        <_>
          8 10 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 3 -1.</_>
        <_>
          7 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 10 14 -1.</_>
        <_>
          10 13 10 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 3 -1.</_>
        <_>
          8 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 1 4 -1.</_>
        <_>
          13 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 12 4 -1.</_>
        <_>
          3 9 6 2 2.</_>
        <_>
          9 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 3 6 -1.</_>
        <_>
          7 16 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 3 2 -1.</_>
        <_>
          11 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 10 4 -1.</_>
        <_>
          3 4 5 2 2.</_>
        <_>
          8 6 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 4 3 -1.</_>
        <_>
          4 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 4 -1.</_>
        <_>
          5 3 3 2 2.</_>
        <_>
          8 5 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 10 -1.</_>
        <_>
          9 8 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 6 3 -1.</_>
        <_>
          10 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 3 7 -1.</_>
        <_>
          4 4 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 3 11 -1.</_>
        <_>
          4 3 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 5 3 -1.</_>
        <_>
          7 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 11 1 1 2.</_>
        <_>
          18 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 3 4 -1.</_>
        <_>
          10 0 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 1 -1.</_>
        <_>
          12 1 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 11 1 1 2.</_>
        <_>
          18 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 2 1 -1.</_>
        <_>
          1 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 2 8 -1.</_>
        <_>
          17 0 1 4 2.</_>
        <_>
          18 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 2 -1.</_>
        <_>
          8 7 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 9 -1.</_>
        <_>
          8 7 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 9 3 -1.</_>
        <_>
          9 8 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 6 4 -1.</_>
        <_>
          13 7 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 2 -1.</_>
        <_>
          9 5 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 3 4 10 -1.</_>
        <_>
          15 8 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 1 2 -1.</_>
        <_>
          9 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 8 2 -1.</_>
        <_>
          7 15 4 1 2.</_>
        <_>
          11 16 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 2 9 -1.</_>
        <_>
          7 5 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 4 -1.</_>
        <_>
          7 6 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 2 4 -1.</_>
        <_>
          11 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 2 -1.</_>
        <_>
          10 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 7 4 -1.</_>
        <_>
          12 11 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 9 3 -1.</_>
        <_>
          8 9 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 5 -1.</_>
        <_>
          8 8 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 4 3 -1.</_>
        <_>
          7 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 4 3 -1.</_>
        <_>
          15 5 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 2 2 -1.</_>
        <_>
          16 10 1 1 2.</_>
        <_>
          17 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 9 -1.</_>
        <_>
          8 6 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 6 -1.</_>
        <_>
          10 0 5 3 2.</_>
        <_>
          15 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 1 2 -1.</_>
        <_>
          13 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 3 1 -1.</_>
        <_>
          11 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 1 3 -1.</_>
        <_>
          6 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 4 3 -1.</_>
        <_>
          11 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 6 -1.</_>
        <_>
          14 10 3 3 2.</_>
        <_>
          17 13 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 1 2 -1.</_>
        <_>
          1 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 1 3 -1.</_>
        <_>
          6 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 1 3 -1.</_>
        <_>
          7 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 3 2 -1.</_>
        <_>
          9 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 9 -1.</_>
        <_>
          6 8 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 2 10 -1.</_>
        <_>
          3 3 1 5 2.</_>
        <_>
          4 8 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 1 -1.</_>
        <_>
          4 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 2 1 -1.</_>
        <_>
          3 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 3 -1.</_>
        <_>
          7 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 1 9 -1.</_>
        <_>
          7 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 1 9 -1.</_>
        <_>
          7 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 3 10 -1.</_>
        <_>
          16 7 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 6 10 -1.</_>
        <_>
          16 7 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 18 6 -1.</_>
        <_>
          2 14 18 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 12 1 -1.</_>
        <_>
          4 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 3 6 -1.</_>
        <_>
          2 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 8 1 -1.</_>
        <_>
          9 6 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 2 1 -1.</_>
        <_>
          11 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 6 10 -1.</_>
        <_>
          16 8 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 8 7 -1.</_>
        <_>
          14 5 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 8 4 -1.</_>
        <_>
          8 5 4 2 2.</_>
        <_>
          12 7 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 1 8 -1.</_>
        <_>
          11 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 4 -1.</_>
        <_>
          6 6 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 2 2 -1.</_>
        <_>
          7 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 8 11 -1.</_>
        <_>
          4 2 4 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 8 8 -1.</_>
        <_>
          8 10 8 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 2 6 -1.</_>
        <_>
          5 4 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 1 2 -1.</_>
        <_>
          13 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 2 -1.</_>
        <_>
          4 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 1 3 -1.</_>
        <_>
          13 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 19 4 1 -1.</_>
        <_>
          11 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 2 3 -1.</_>
        <_>
          15 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 11 4 -1.</_>
        <_>
          5 13 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 4 4 -1.</_>
        <_>
          6 14 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 1 3 -1.</_>
        <_>
          7 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 3 3 -1.</_>
        <_>
          10 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 1 -1.</_>
        <_>
          11 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 12 16 -1.</_>
        <_>
          7 1 6 8 2.</_>
        <_>
          13 9 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 8 7 -1.</_>
        <_>
          14 5 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 8 2 10 -1.</_>
        <_>
          18 8 1 5 2.</_>
        <_>
          19 13 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 2 -1.</_>
        <_>
          13 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 3 1 -1.</_>
        <_>
          4 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 2 1 -1.</_>
        <_>
          6 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 1 2 -1.</_>
        <_>
          11 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 3 1 -1.</_>
        <_>
          11 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 7 2 -1.</_>
        <_>
          5 10 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 2 1 -1.</_>
        <_>
          12 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 2 2 -1.</_>
        <_>
          12 0 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 2 -1.</_>
        <_>
          5 0 1 1 2.</_>
        <_>
          6 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 12 6 -1.</_>
        <_>
          8 5 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 3 12 -1.</_>
        <_>
          18 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 2 1 -1.</_>
        <_>
          12 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 1 -1.</_>
        <_>
          6 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 6 -1.</_>
        <_>
          7 14 3 3 2.</_>
        <_>
          10 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 1 2 -1.</_>
        <_>
          11 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 12 4 -1.</_>
        <_>
          3 9 6 2 2.</_>
        <_>
          9 11 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 2 -1.</_>
        <_>
          5 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 2 1 -1.</_>
        <_>
          7 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 3 2 -1.</_>
        <_>
          9 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 3 2 -1.</_>
        <_>
          8 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 2 1 -1.</_>
        <_>
          9 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 3 -1.</_>
        <_>
          5 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 4 12 -1.</_>
        <_>
          8 7 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 7 -1.</_>
        <_>
          8 6 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 11 -1.</_>
        <_>
          11 4 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 6 3 -1.</_>
        <_>
          9 9 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 1 2 -1.</_>
        <_>
          0 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 3 1 -1.</_>
        <_>
          7 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 2 2 -1.</_>
        <_>
          13 1 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 10 12 -1.</_>
        <_>
          4 4 5 6 2.</_>
        <_>
          9 10 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 2 2 -1.</_>
        <_>
          5 18 1 1 2.</_>
        <_>
          6 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 3 3 -1.</_>
        <_>
          7 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 2 3 -1.</_>
        <_>
          5 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 2 3 -1.</_>
        <_>
          11 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 1 3 -1.</_>
        <_>
          11 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 2 -1.</_>
        <_>
          7 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 14 1 -1.</_>
        <_>
          10 11 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 1 -1.</_>
        <_>
          6 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 3 3 -1.</_>
        <_>
          14 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 2 2 -1.</_>
        <_>
          4 17 1 1 2.</_>
        <_>
          5 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 16 2 2 -1.</_>
        <_>
          15 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 12 2 2 -1.</_>
        <_>
          18 12 1 1 2.</_>
        <_>
          19 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 4 3 -1.</_>
        <_>
          7 11 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 3 -1.</_>
        <_>
          9 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 2 2 -1.</_>
        <_>
          18 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 2 2 -1.</_>
        <_>
          18 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 6 -1.</_>
        <_>
          4 7 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 6 4 -1.</_>
        <_>
          3 11 3 2 2.</_>
        <_>
          6 13 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 3 -1.</_>
        <_>
          2 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 4 4 -1.</_>
        <_>
          15 0 2 2 2.</_>
        <_>
          17 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 4 10 -1.</_>
        <_>
          5 11 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 1 3 -1.</_>
        <_>
          7 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 16 4 -1.</_>
        <_>
          3 10 8 2 2.</_>
        <_>
          11 12 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 1 3 -1.</_>
        <_>
          7 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 3 -1.</_>
        <_>
          5 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 3 8 -1.</_>
        <_>
          10 9 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 7 4 -1.</_>
        <_>
          6 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 1 4 -1.</_>
        <_>
          8 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 1 6 -1.</_>
        <_>
          1 6 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 15 3 -1.</_>
        <_>
          5 2 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 2 -1.</_>
        <_>
          0 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 4 -1.</_>
        <_>
          5 10 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 1 -1.</_>
        <_>
          9 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 2 2 -1.</_>
        <_>
          15 11 1 1 2.</_>
        <_>
          16 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 6 2 -1.</_>
        <_>
          7 11 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 6 4 -1.</_>
        <_>
          8 8 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 6 -1.</_>
        <_>
          8 5 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 2 3 -1.</_>
        <_>
          15 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 7 -1.</_>
        <_>
          12 5 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 8 4 -1.</_>
        <_>
          7 16 4 2 2.</_>
        <_>
          11 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 12 4 -1.</_>
        <_>
          5 16 6 2 2.</_>
        <_>
          11 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 6 3 -1.</_>
        <_>
          10 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 3 -1.</_>
        <_>
          6 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 20 18 -1.</_>
        <_>
          10 0 10 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 5 -1.</_>
        <_>
          11 0 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 4 2 -1.</_>
        <_>
          13 5 2 1 2.</_>
        <_>
          15 6 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 4 11 -1.</_>
        <_>
          12 4 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 1 -1.</_>
        <_>
          6 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 2 3 -1.</_>
        <_>
          17 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 8 6 -1.</_>
        <_>
          6 13 4 3 2.</_>
        <_>
          10 16 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 5 3 10 -1.</_>
        <_>
          18 5 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 2 2 -1.</_>
        <_>
          14 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 9 -1.</_>
        <_>
          5 12 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 15 2 2 -1.</_>
        <_>
          15 15 1 1 2.</_>
        <_>
          16 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 6 5 -1.</_>
        <_>
          8 13 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 8 -1.</_>
        <_>
          9 7 1 4 2.</_>
        <_>
          10 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 2 2 -1.</_>
        <_>
          4 12 1 1 2.</_>
        <_>
          5 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 1 -1.</_>
        <_>
          8 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 3 4 -1.</_>
        <_>
          13 3 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 20 -1.</_>
        <_>
          2 10 18 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 7 12 -1.</_>
        <_>
          11 8 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 2 -1.</_>
        <_>
          14 5 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 4 1 -1.</_>
        <_>
          6 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 4 -1.</_>
        <_>
          5 14 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 8 18 -1.</_>
        <_>
          0 11 8 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 3 -1.</_>
        <_>
          5 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 3 2 -1.</_>
        <_>
          9 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 15 4 -1.</_>
        <_>
          5 9 15 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 8 -1.</_>
        <_>
          10 0 5 4 2.</_>
        <_>
          15 4 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 4 4 -1.</_>
        <_>
          10 8 2 2 2.</_>
        <_>
          12 10 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 10 -1.</_>
        <_>
          5 11 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 4 -1.</_>
        <_>
          8 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 2 2 -1.</_>
        <_>
          12 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 4 12 -1.</_>
        <_>
          7 12 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 6 18 -1.</_>
        <_>
          2 0 2 18 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 10 6 -1.</_>
        <_>
          6 3 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 3 2 -1.</_>
        <_>
          13 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 1 10 -1.</_>
        <_>
          6 15 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 3 4 -1.</_>
        <_>
          9 11 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 2 2 -1.</_>
        <_>
          7 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 1 -1.</_>
        <_>
          13 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 1 2 -1.</_>
        <_>
          1 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 6 3 -1.</_>
        <_>
          10 17 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 4 6 -1.</_>
        <_>
          9 4 2 3 2.</_>
        <_>
          11 7 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 10 1 -1.</_>
        <_>
          15 9 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 1 2 -1.</_>
        <_>
          9 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 6 -1.</_>
        <_>
          7 10 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 18 8 2 -1.</_>
        <_>
          1 18 4 1 2.</_>
        <_>
          5 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 3 -1.</_>
        <_>
          5 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 5 6 -1.</_>
        <_>
          4 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 2 1 -1.</_>
        <_>
          7 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 1 6 -1.</_>
        <_>
          11 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 4 3 -1.</_>
        <_>
          6 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 2 10 -1.</_>
        <_>
          10 4 1 5 2.</_>
        <_>
          11 9 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 9 13 -1.</_>
        <_>
          11 4 3 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 2 -1.</_>
        <_>
          11 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 15 1 2 -1.</_>
        <_>
          13 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 3 13 -1.</_>
        <_>
          18 0 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 10 -1.</_>
        <_>
          0 5 14 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 6 15 -1.</_>
        <_>
          14 5 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 2 3 -1.</_>
        <_>
          11 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 3 -1.</_>
        <_>
          5 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 3 2 -1.</_>
        <_>
          5 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 3 6 -1.</_>
        <_>
          12 14 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 18 2 1 -1.</_>
        <_>
          13 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 1 2 -1.</_>
        <_>
          16 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 8 3 4 -1.</_>
        <_>
          18 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 2 3 -1.</_>
        <_>
          9 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 4 -1.</_>
        <_>
          6 7 1 2 2.</_>
        <_>
          7 9 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 12 2 -1.</_>
        <_>
          7 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 3 -1.</_>
        <_>
          5 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 2 1 -1.</_>
        <_>
          2 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 2 5 -1.</_>
        <_>
          5 4 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 14 2 -1.</_>
        <_>
          13 7 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 17 2 3 -1.</_>
        <_>
          14 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 1 3 -1.</_>
        <_>
          6 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 8 16 -1.</_>
        <_>
          11 11 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 5 3 -1.</_>
        <_>
          9 13 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 3 -1.</_>
        <_>
          5 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 8 4 -1.</_>
        <_>
          3 8 4 2 2.</_>
        <_>
          7 10 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 2 3 -1.</_>
        <_>
          10 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 1 6 -1.</_>
        <_>
          14 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 1 3 -1.</_>
        <_>
          13 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 6 6 -1.</_>
        <_>
          8 9 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 4 3 -1.</_>
        <_>
          9 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 5 -1.</_>
        <_>
          9 2 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 3 -1.</_>
        <_>
          13 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 5 14 -1.</_>
        <_>
          12 7 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 7 10 -1.</_>
        <_>
          2 7 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 6 11 -1.</_>
        <_>
          8 5 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 3 3 -1.</_>
        <_>
          6 18 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 8 -1.</_>
        <_>
          9 5 1 4 2.</_>
        <_>
          10 9 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 4 16 -1.</_>
        <_>
          14 8 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 1 3 -1.</_>
        <_>
          10 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 3 2 -1.</_>
        <_>
          8 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 1 3 -1.</_>
        <_>
          10 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 14 6 -1.</_>
        <_>
          5 14 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 1 3 -1.</_>
        <_>
          9 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 5 4 -1.</_>
        <_>
          6 13 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 10 8 -1.</_>
        <_>
          6 9 5 4 2.</_>
        <_>
          11 13 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 9 2 6 -1.</_>
        <_>
          18 9 1 3 2.</_>
        <_>
          19 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 8 2 -1.</_>
        <_>
          9 12 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 6 12 -1.</_>
        <_>
          8 8 3 6 2.</_>
        <_>
          11 14 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 5 -1.</_>
        <_>
          13 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 4 3 -1.</_>
        <_>
          10 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 15 -1.</_>
        <_>
          13 4 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 4 2 -1.</_>
        <_>
          6 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 6 1 -1.</_>
        <_>
          16 1 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 3 2 8 -1.</_>
        <_>
          16 3 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 16 6 4 -1.</_>
        <_>
          13 16 3 2 2.</_>
        <_>
          16 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 6 7 -1.</_>
        <_>
          12 5 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 3 2 2 -1.</_>
        <_>
          18 4 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 4 -1.</_>
        <_>
          11 0 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 2 -1.</_>
        <_>
          1 8 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 3 6 -1.</_>
        <_>
          5 12 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 4 2 -1.</_>
        <_>
          5 13 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 11 2 -1.</_>
        <_>
          4 15 11 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 8 3 -1.</_>
        <_>
          4 14 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 6 10 -1.</_>
        <_>
          3 7 3 5 2.</_>
        <_>
          6 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 4 -1.</_>
        <_>
          7 7 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 10 6 -1.</_>
        <_>
          2 14 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 9 12 -1.</_>
        <_>
          5 13 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 7 4 -1.</_>
        <_>
          9 14 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 8 4 -1.</_>
        <_>
          2 0 4 2 2.</_>
        <_>
          6 2 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 4 4 -1.</_>
        <_>
          4 0 2 2 2.</_>
        <_>
          6 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 3 2 -1.</_>
        <_>
          7 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 3 4 -1.</_>
        <_>
          3 11 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 17 2 1 -1.</_>
        <_>
          2 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 4 3 -1.</_>
        <_>
          15 13 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 15 7 3 -1.</_>
        <_>
          9 16 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 2 -1.</_>
        <_>
          7 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 12 10 -1.</_>
        <_>
          3 5 6 5 2.</_>
        <_>
          9 10 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 12 5 -1.</_>
        <_>
          10 2 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 3 1 -1.</_>
        <_>
          10 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 4 -1.</_>
        <_>
          3 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 2 10 -1.</_>
        <_>
          11 10 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 7 8 -1.</_>
        <_>
          8 10 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 8 4 -1.</_>
        <_>
          6 8 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 2 2 -1.</_>
        <_>
          1 9 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 4 2 -1.</_>
        <_>
          15 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 12 5 -1.</_>
        <_>
          12 6 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 9 1 -1.</_>
        <_>
          14 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 2 4 -1.</_>
        <_>
          15 10 1 2 2.</_>
        <_>
          16 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 1 3 -1.</_>
        <_>
          18 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 7 3 -1.</_>
        <_>
          4 11 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 1 -1.</_>
        <_>
          9 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 3 -1.</_>
        <_>
          7 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 3 3 -1.</_>
        <_>
          7 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 3 3 -1.</_>
        <_>
          7 16 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 15 1 3 -1.</_>
        <_>
          14 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 10 6 -1.</_>
        <_>
          2 17 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 5 3 -1.</_>
        <_>
          5 13 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 1 6 -1.</_>
        <_>
          7 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 5 6 -1.</_>
        <_>
          0 8 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 4 -1.</_>
        <_>
          6 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 9 2 -1.</_>
        <_>
          4 10 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 1 2 -1.</_>
        <_>
          7 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 4 4 -1.</_>
        <_>
          8 11 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 3 1 -1.</_>
        <_>
          12 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 2 -1.</_>
        <_>
          5 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 6 -1.</_>
        <_>
          7 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 4 -1.</_>
        <_>
          6 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 9 12 -1.</_>
        <_>
          14 1 3 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 4 9 -1.</_>
        <_>
          6 10 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 8 6 -1.</_>
        <_>
          11 7 4 3 2.</_>
        <_>
          15 10 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 7 3 -1.</_>
        <_>
          8 10 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 4 18 -1.</_>
        <_>
          5 2 2 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 8 6 -1.</_>
        <_>
          6 11 4 3 2.</_>
        <_>
          10 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 4 7 -1.</_>
        <_>
          7 9 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 5 -1.</_>
        <_>
          8 8 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 1 3 -1.</_>
        <_>
          7 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 3 1 -1.</_>
        <_>
          16 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 2 -1.</_>
        <_>
          10 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 2 1 -1.</_>
        <_>
          12 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 2 -1.</_>
        <_>
          6 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 12 -1.</_>
        <_>
          11 2 1 6 2.</_>
        <_>
          12 8 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 6 -1.</_>
        <_>
          7 3 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 4 2 -1.</_>
        <_>
          4 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 1 2 -1.</_>
        <_>
          14 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 2 4 -1.</_>
        <_>
          4 0 1 2 2.</_>
        <_>
          5 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 2 1 -1.</_>
        <_>
          16 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 3 1 -1.</_>
        <_>
          4 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 10 4 -1.</_>
        <_>
          5 11 5 2 2.</_>
        <_>
          10 13 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 12 3 -1.</_>
        <_>
          4 11 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 4 6 -1.</_>
        <_>
          15 2 2 3 2.</_>
        <_>
          17 5 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 1 4 -1.</_>
        <_>
          5 10 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 2 -1.</_>
        <_>
          7 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 19 2 1 -1.</_>
        <_>
          12 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 2 -1.</_>
        <_>
          7 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 2 1 -1.</_>
        <_>
          7 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 2 -1.</_>
        <_>
          7 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 2 -1.</_>
        <_>
          6 8 1 1 2.</_>
        <_>
          7 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 2 -1.</_>
        <_>
          7 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 2 4 -1.</_>
        <_>
          4 8 1 2 2.</_>
        <_>
          5 10 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 7 3 -1.</_>
        <_>
          10 5 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 6 -1.</_>
        <_>
          5 5 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 1 3 -1.</_>
        <_>
          10 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 6 3 -1.</_>
        <_>
          9 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 3 2 -1.</_>
        <_>
          10 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 2 -1.</_>
        <_>
          10 8 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 12 3 1 -1.</_>
        <_>
          18 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 11 16 -1.</_>
        <_>
          9 8 11 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 3 6 -1.</_>
        <_>
          17 2 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 2 -1.</_>
        <_>
          0 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 10 9 -1.</_>
        <_>
          4 13 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 3 5 -1.</_>
        <_>
          4 3 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 2 6 -1.</_>
        <_>
          6 3 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 8 6 -1.</_>
        <_>
          5 2 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 1 2 -1.</_>
        <_>
          0 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 6 4 -1.</_>
        <_>
          8 3 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 3 -1.</_>
        <_>
          8 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 3 6 -1.</_>
        <_>
          9 8 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 12 12 -1.</_>
        <_>
          4 3 6 6 2.</_>
        <_>
          10 9 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 2 -1.</_>
        <_>
          13 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 10 2 -1.</_>
        <_>
          9 3 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 14 2 2 -1.</_>
        <_>
          18 14 1 1 2.</_>
        <_>
          19 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 2 -1.</_>
        <_>
          8 6 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 20 5 -1.</_>
        <_>
          10 14 10 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 2 1 -1.</_>
        <_>
          10 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 5 3 -1.</_>
        <_>
          5 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 3 2 -1.</_>
        <_>
          10 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 5 3 -1.</_>
        <_>
          6 6 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 3 8 -1.</_>
        <_>
          12 12 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 3 9 -1.</_>
        <_>
          4 6 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 3 -1.</_>
        <_>
          12 0 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 10 2 -1.</_>
        <_>
          5 17 5 1 2.</_>
        <_>
          10 18 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 2 3 -1.</_>
        <_>
          5 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 4 -1.</_>
        <_>
          6 14 1 2 2.</_>
        <_>
          7 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 6 3 -1.</_>
        <_>
          10 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 5 1 3 -1.</_>
        <_>
          19 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 13 2 2 -1.</_>
        <_>
          16 13 1 1 2.</_>
        <_>
          17 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 1 -1.</_>
        <_>
          1 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 6 6 -1.</_>
        <_>
          4 12 3 3 2.</_>
        <_>
          7 15 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 3 -1.</_>
        <_>
          5 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 3 2 -1.</_>
        <_>
          11 16 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 10 2 -1.</_>
        <_>
          1 0 5 1 2.</_>
        <_>
          6 1 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 14 -1.</_>
        <_>
          11 0 9 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 4 7 -1.</_>
        <_>
          17 7 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 4 -1.</_>
        <_>
          6 10 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 16 3 1 -1.</_>
        <_>
          16 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 5 3 -1.</_>
        <_>
          7 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 6 3 -1.</_>
        <_>
          14 1 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 2 2 1 -1.</_>
        <_>
          17 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 2 2 -1.</_>
        <_>
          17 0 1 1 2.</_>
        <_>
          18 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 4 6 -1.</_>
        <_>
          1 2 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 6 18 -1.</_>
        <_>
          3 7 6 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 1 12 -1.</_>
        <_>
          5 7 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 9 2 2 -1.</_>
        <_>
          16 9 1 1 2.</_>
        <_>
          17 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 2 11 -1.</_>
        <_>
          5 2 1 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 1 -1.</_>
        <_>
          5 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 18 2 2 -1.</_>
        <_>
          14 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 10 -1.</_>
        <_>
          10 0 5 5 2.</_>
        <_>
          15 5 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 6 1 2 -1.</_>
        <_>
          19 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 8 -1.</_>
        <_>
          11 0 3 4 2.</_>
        <_>
          14 4 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 2 -1.</_>
        <_>
          5 0 1 1 2.</_>
        <_>
          6 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 9 11 -1.</_>
        <_>
          6 1 3 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 3 2 -1.</_>
        <_>
          10 12 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 4 2 -1.</_>
        <_>
          12 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 1 6 -1.</_>
        <_>
          13 9 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 6 2 -1.</_>
        <_>
          8 10 3 1 2.</_>
        <_>
          11 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 4 6 -1.</_>
        <_>
          4 14 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 2 3 -1.</_>
        <_>
          17 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 8 14 -1.</_>
        <_>
          10 2 4 7 2.</_>
        <_>
          14 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 8 7 -1.</_>
        <_>
          16 8 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 18 1 -1.</_>
        <_>
          7 2 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 8 19 -1.</_>
        <_>
          4 1 4 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 8 12 -1.</_>
        <_>
          4 0 4 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 5 12 -1.</_>
        <_>
          13 11 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 1 4 -1.</_>
        <_>
          7 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 10 3 -1.</_>
        <_>
          5 13 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 12 4 -1.</_>
        <_>
          6 7 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 6 -1.</_>
        <_>
          9 1 1 3 2.</_>
        <_>
          10 4 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 3 3 -1.</_>
        <_>
          7 8 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 3 1 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 2 -1.</_>
        <_>
          5 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 4 1 -1.</_>
        <_>
          2 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 16 2 1 -1.</_>
        <_>
          2 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 2 3 -1.</_>
        <_>
          7 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 2 -1.</_>
        <_>
          10 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 3 1 -1.</_>
        <_>
          17 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 3 2 -1.</_>
        <_>
          17 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 1 -1.</_>
        <_>
          8 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 5 3 -1.</_>
        <_>
          14 5 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 2 3 -1.</_>
        <_>
          8 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 7 -1.</_>
        <_>
          8 7 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 2 6 -1.</_>
        <_>
          4 2 1 3 2.</_>
        <_>
          5 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 2 3 -1.</_>
        <_>
          4 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 7 12 -1.</_>
        <_>
          8 10 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 10 -1.</_>
        <_>
          8 10 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 3 5 -1.</_>
        <_>
          5 3 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 1 -1.</_>
        <_>
          10 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 3 4 -1.</_>
        <_>
          4 8 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 3 3 -1.</_>
        <_>
          13 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 2 3 -1.</_>
        <_>
          2 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 4 -1.</_>
        <_>
          5 0 1 2 2.</_>
        <_>
          6 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 4 3 -1.</_>
        <_>
          5 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 6 -1.</_>
        <_>
          6 12 1 3 2.</_>
        <_>
          7 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 2 -1.</_>
        <_>
          7 13 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 4 5 -1.</_>
        <_>
          11 10 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 2 1 -1.</_>
        <_>
          12 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 2 -1.</_>
        <_>
          6 7 1 1 2.</_>
        <_>
          7 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 6 5 -1.</_>
        <_>
          7 3 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 4 8 -1.</_>
        <_>
          7 6 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 3 -1.</_>
        <_>
          7 7 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 4 -1.</_>
        <_>
          10 12 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 9 3 1 -1.</_>
        <_>
          17 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 3 3 -1.</_>
        <_>
          13 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 4 2 -1.</_>
        <_>
          7 13 2 1 2.</_>
        <_>
          9 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 1 2 -1.</_>
        <_>
          10 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 3 -1.</_>
        <_>
          9 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 3 -1.</_>
        <_>
          9 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 8 1 -1.</_>
        <_>
          13 6 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 3 2 -1.</_>
        <_>
          6 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 3 -1.</_>
        <_>
          6 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 2 6 -1.</_>
        <_>
          12 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 2 -1.</_>
        <_>
          7 0 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 4 6 -1.</_>
        <_>
          9 7 2 3 2.</_>
        <_>
          11 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 2 4 -1.</_>
        <_>
          13 10 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 1 2 -1.</_>
        <_>
          13 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 18 2 2 -1.</_>
        <_>
          14 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 4 2 1 -1.</_>
        <_>
          16 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 3 -1.</_>
        <_>
          7 7 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 3 -1.</_>
        <_>
          9 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 6 3 -1.</_>
        <_>
          9 12 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 3 6 -1.</_>
        <_>
          13 14 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 9 2 8 -1.</_>
        <_>
          18 9 1 4 2.</_>
        <_>
          19 13 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 7 3 -1.</_>
        <_>
          5 6 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 2 -1.</_>
        <_>
          10 13 1 1 2.</_>
        <_>
          11 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 2 -1.</_>
        <_>
          9 13 2 1 2.</_>
        <_>
          11 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 3 6 -1.</_>
        <_>
          7 12 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 4 4 -1.</_>
        <_>
          13 10 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 18 -1.</_>
        <_>
          8 9 12 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 9 2 10 -1.</_>
        <_>
          18 9 1 5 2.</_>
        <_>
          19 14 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 3 6 -1.</_>
        <_>
          14 5 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 3 14 -1.</_>
        <_>
          11 0 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 8 4 -1.</_>
        <_>
          6 16 4 2 2.</_>
        <_>
          10 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 5 12 -1.</_>
        <_>
          5 7 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 6 3 -1.</_>
        <_>
          4 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 1 3 -1.</_>
        <_>
          6 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 2 1 -1.</_>
        <_>
          14 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 18 9 -1.</_>
        <_>
          11 2 9 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 2 4 -1.</_>
        <_>
          4 16 1 2 2.</_>
        <_>
          5 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 1 3 8 -1.</_>
        <_>
          16 1 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 3 -1.</_>
        <_>
          11 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 4 -1.</_>
        <_>
          9 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 8 4 -1.</_>
        <_>
          5 9 4 2 2.</_>
        <_>
          9 11 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 3 -1.</_>
        <_>
          9 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 2 3 -1.</_>
        <_>
          7 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 4 3 -1.</_>
        <_>
          11 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 3 -1.</_>
        <_>
          8 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 3 -1.</_>
        <_>
          6 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 6 3 -1.</_>
        <_>
          8 9 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 4 2 -1.</_>
        <_>
          6 9 2 1 2.</_>
        <_>
          8 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 9 1 -1.</_>
        <_>
          7 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 6 -1.</_>
        <_>
          5 7 1 3 2.</_>
        <_>
          6 10 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 4 8 -1.</_>
        <_>
          4 12 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 2 19 -1.</_>
        <_>
          8 0 1 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 3 -1.</_>
        <_>
          5 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 3 1 -1.</_>
        <_>
          10 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 4 3 6 -1.</_>
        <_>
          16 6 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 5 3 -1.</_>
        <_>
          10 16 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 5 14 -1.</_>
        <_>
          13 8 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 4 4 -1.</_>
        <_>
          3 0 2 2 2.</_>
        <_>
          5 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 13 -1.</_>
        <_>
          8 5 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 2 16 -1.</_>
        <_>
          4 2 1 8 2.</_>
        <_>
          5 10 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 8 3 -1.</_>
        <_>
          8 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 2 12 -1.</_>
        <_>
          5 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 4 -1.</_>
        <_>
          9 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 5 4 -1.</_>
        <_>
          13 11 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 2 -1.</_>
        <_>
          12 0 4 1 2.</_>
        <_>
          16 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 4 -1.</_>
        <_>
          14 0 3 2 2.</_>
        <_>
          17 2 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 6 2 -1.</_>
        <_>
          6 9 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 2 1 -1.</_>
        <_>
          14 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 3 -1.</_>
        <_>
          6 0 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          6 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 4 3 -1.</_>
        <_>
          5 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 2 4 -1.</_>
        <_>
          5 13 1 2 2.</_>
        <_>
          6 15 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 3 3 -1.</_>
        <_>
          4 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 2 -1.</_>
        <_>
          1 9 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 4 12 -1.</_>
        <_>
          6 12 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 4 -1.</_>
        <_>
          7 14 3 2 2.</_>
        <_>
          10 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 8 4 -1.</_>
        <_>
          8 16 4 2 2.</_>
        <_>
          12 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 10 6 -1.</_>
        <_>
          5 12 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 1 3 -1.</_>
        <_>
          6 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 4 6 -1.</_>
        <_>
          3 13 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 3 -1.</_>
        <_>
          10 15 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 4 2 -1.</_>
        <_>
          5 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 3 -1.</_>
        <_>
          5 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 1 2 -1.</_>
        <_>
          1 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 8 4 -1.</_>
        <_>
          4 12 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 1 2 -1.</_>
        <_>
          1 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 1 3 -1.</_>
        <_>
          5 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 19 2 1 -1.</_>
        <_>
          11 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 4 4 -1.</_>
        <_>
          6 6 2 2 2.</_>
        <_>
          8 8 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 1 2 -1.</_>
        <_>
          6 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 10 2 -1.</_>
        <_>
          5 4 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 1 -1.</_>
        <_>
          5 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 1 -1.</_>
        <_>
          1 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 6 11 -1.</_>
        <_>
          3 4 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 2 1 -1.</_>
        <_>
          7 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 1 6 -1.</_>
        <_>
          7 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 8 4 -1.</_>
        <_>
          7 2 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 2 2 -1.</_>
        <_>
          13 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 15 2 2 -1.</_>
        <_>
          16 15 1 1 2.</_>
        <_>
          17 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 1 2 -1.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 5 2 -1.</_>
        <_>
          4 5 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 3 9 -1.</_>
        <_>
          4 6 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 3 -1.</_>
        <_>
          7 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 6 1 -1.</_>
        <_>
          7 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 12 5 -1.</_>
        <_>
          9 8 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 1 3 -1.</_>
        <_>
          9 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 6 1 -1.</_>
        <_>
          12 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 7 6 -1.</_>
        <_>
          13 9 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 20 18 -1.</_>
        <_>
          10 2 10 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 6 3 -1.</_>
        <_>
          12 6 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 3 2 -1.</_>
        <_>
          8 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 11 6 -1.</_>
        <_>
          4 11 11 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 7 6 -1.</_>
        <_>
          7 10 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 2 8 -1.</_>
        <_>
          15 7 1 4 2.</_>
        <_>
          16 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 2 6 -1.</_>
        <_>
          4 12 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 2 -1.</_>
        <_>
          7 13 1 1 2.</_>
        <_>
          8 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 4 -1.</_>
        <_>
          8 2 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 2 3 -1.</_>
        <_>
          8 3 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 1 -1.</_>
        <_>
          6 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 3 8 -1.</_>
        <_>
          15 6 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 2 6 -1.</_>
        <_>
          4 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 10 3 -1.</_>
        <_>
          0 18 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 7 2 -1.</_>
        <_>
          5 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 1 3 -1.</_>
        <_>
          13 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 4 16 -1.</_>
        <_>
          9 2 2 8 2.</_>
        <_>
          11 10 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 3 -1.</_>
        <_>
          6 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 4 -1.</_>
        <_>
          9 10 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 3 -1.</_>
        <_>
          18 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 2 2 -1.</_>
        <_>
          16 10 1 1 2.</_>
        <_>
          17 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 6 6 -1.</_>
        <_>
          14 4 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 3 1 -1.</_>
        <_>
          17 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 10 2 1 -1.</_>
        <_>
          18 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 2 4 -1.</_>
        <_>
          17 8 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 6 3 -1.</_>
        <_>
          11 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 3 4 -1.</_>
        <_>
          4 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 3 5 -1.</_>
        <_>
          4 5 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 1 -1.</_>
        <_>
          5 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 4 2 -1.</_>
        <_>
          14 0 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 1 2 -1.</_>
        <_>
          9 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 5 6 -1.</_>
        <_>
          15 14 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 10 4 -1.</_>
        <_>
          4 15 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 6 4 -1.</_>
        <_>
          7 16 3 2 2.</_>
        <_>
          10 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 7 3 -1.</_>
        <_>
          9 17 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 2 2 -1.</_>
        <_>
          4 8 1 1 2.</_>
        <_>
          5 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 17 20 2 -1.</_>
        <_>
          10 17 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 1 -1.</_>
        <_>
          5 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 2 6 -1.</_>
        <_>
          4 7 1 3 2.</_>
        <_>
          5 10 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 1 2 -1.</_>
        <_>
          11 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 5 2 -1.</_>
        <_>
          10 14 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 3 3 -1.</_>
        <_>
          8 17 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 3 1 -1.</_>
        <_>
          10 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 11 12 -1.</_>
        <_>
          8 10 11 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 13 12 -1.</_>
        <_>
          2 10 13 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 10 4 -1.</_>
        <_>
          0 15 5 2 2.</_>
        <_>
          5 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 6 2 -1.</_>
        <_>
          7 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 2 -1.</_>
        <_>
          12 1 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 6 7 -1.</_>
        <_>
          9 8 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 6 2 -1.</_>
        <_>
          11 9 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 15 4 -1.</_>
        <_>
          8 14 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 2 14 -1.</_>
        <_>
          7 10 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 1 2 -1.</_>
        <_>
          11 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 1 3 -1.</_>
        <_>
          5 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 3 3 -1.</_>
        <_>
          11 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 9 4 -1.</_>
        <_>
          13 7 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 5 -1.</_>
        <_>
          14 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 1 2 -1.</_>
        <_>
          8 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 1 10 -1.</_>
        <_>
          16 8 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 10 4 -1.</_>
        <_>
          6 13 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 2 -1.</_>
        <_>
          6 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 6 11 -1.</_>
        <_>
          4 6 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 3 2 -1.</_>
        <_>
          6 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 1 2 -1.</_>
        <_>
          10 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 1 -1.</_>
        <_>
          14 0 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 2 2 -1.</_>
        <_>
          6 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 6 5 -1.</_>
        <_>
          14 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 3 3 -1.</_>
        <_>
          6 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 3 3 -1.</_>
        <_>
          11 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 2 -1.</_>
        <_>
          6 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 16 8 -1.</_>
        <_>
          12 2 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 2 -1.</_>
        <_>
          10 12 1 1 2.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 2 2 -1.</_>
        <_>
          11 7 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 1 3 -1.</_>
        <_>
          13 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 2 3 -1.</_>
        <_>
          13 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 6 4 -1.</_>
        <_>
          4 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 1 -1.</_>
        <_>
          11 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 2 10 -1.</_>
        <_>
          10 6 1 5 2.</_>
        <_>
          11 11 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 2 2 -1.</_>
        <_>
          16 11 1 1 2.</_>
        <_>
          17 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 3 1 -1.</_>
        <_>
          17 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 7 12 -1.</_>
        <_>
          9 9 7 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 10 18 -1.</_>
        <_>
          4 1 5 9 2.</_>
        <_>
          9 10 5 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 12 2 2 -1.</_>
        <_>
          17 12 1 1 2.</_>
        <_>
          18 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 6 2 -1.</_>
        <_>
          12 6 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 5 2 -1.</_>
        <_>
          4 8 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 1 2 -1.</_>
        <_>
          7 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 7 6 -1.</_>
        <_>
          6 3 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 2 8 -1.</_>
        <_>
          13 11 1 4 2.</_>
        <_>
          14 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 2 -1.</_>
        <_>
          10 7 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 2 4 -1.</_>
        <_>
          4 1 1 2 2.</_>
        <_>
          5 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 2 8 -1.</_>
        <_>
          4 0 1 4 2.</_>
        <_>
          5 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 2 1 -1.</_>
        <_>
          7 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 1 3 -1.</_>
        <_>
          14 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 2 -1.</_>
        <_>
          5 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 4 15 -1.</_>
        <_>
          5 6 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 4 14 -1.</_>
        <_>
          11 5 2 7 2.</_>
        <_>
          13 12 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 3 1 -1.</_>
        <_>
          10 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 5 6 -1.</_>
        <_>
          4 12 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 3 -1.</_>
        <_>
          5 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 5 -1.</_>
        <_>
          9 1 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 2 -1.</_>
        <_>
          5 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 3 -1.</_>
        <_>
          7 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 3 -1.</_>
        <_>
          7 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 2 9 -1.</_>
        <_>
          4 6 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 2 -1.</_>
        <_>
          4 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 2 2 -1.</_>
        <_>
          10 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 12 6 -1.</_>
        <_>
          7 8 6 3 2.</_>
        <_>
          13 11 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 3 2 -1.</_>
        <_>
          14 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 6 2 -1.</_>
        <_>
          5 17 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 3 -1.</_>
        <_>
          8 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 2 2 -1.</_>
        <_>
          14 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 3 -1.</_>
        <_>
          8 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 3 3 -1.</_>
        <_>
          8 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 17 9 -1.</_>
        <_>
          1 10 17 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 6 8 -1.</_>
        <_>
          5 14 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 1 2 2 -1.</_>
        <_>
          18 1 1 1 2.</_>
        <_>
          19 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 11 6 -1.</_>
        <_>
          0 3 11 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 16 3 -1.</_>
        <_>
          3 1 16 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 10 3 -1.</_>
        <_>
          10 11 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 15 18 -1.</_>
        <_>
          0 9 15 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 2 2 -1.</_>
        <_>
          15 11 1 1 2.</_>
        <_>
          16 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 6 3 -1.</_>
        <_>
          17 12 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 4 -1.</_>
        <_>
          9 4 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 12 4 -1.</_>
        <_>
          12 6 4 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 2 -1.</_>
        <_>
          9 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 1 2 -1.</_>
        <_>
          6 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 2 8 -1.</_>
        <_>
          4 7 1 4 2.</_>
        <_>
          5 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 17 3 2 -1.</_>
        <_>
          10 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 1 3 -1.</_>
        <_>
          9 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 1 6 -1.</_>
        <_>
          6 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 13 6 -1.</_>
        <_>
          5 8 13 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 4 12 -1.</_>
        <_>
          8 7 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 4 -1.</_>
        <_>
          7 12 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 4 3 -1.</_>
        <_>
          5 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 3 1 -1.</_>
        <_>
          11 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 15 4 3 -1.</_>
        <_>
          4 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 3 2 -1.</_>
        <_>
          12 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 10 8 2 -1.</_>
        <_>
          15 10 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 18 6 2 -1.</_>
        <_>
          17 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 2 -1.</_>
        <_>
          8 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 2 1 -1.</_>
        <_>
          12 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 6 -1.</_>
        <_>
          12 8 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 1 2 -1.</_>
        <_>
          11 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 3 9 -1.</_>
        <_>
          13 9 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 3 -1.</_>
        <_>
          0 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 3 -1.</_>
        <_>
          0 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 2 2 -1.</_>
        <_>
          3 8 1 1 2.</_>
        <_>
          4 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 2 6 -1.</_>
        <_>
          4 9 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 2 9 -1.</_>
        <_>
          4 12 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 2 -1.</_>
        <_>
          7 13 1 1 2.</_>
        <_>
          8 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 10 6 -1.</_>
        <_>
          3 6 5 3 2.</_>
        <_>
          8 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 4 6 -1.</_>
        <_>
          11 9 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 14 3 -1.</_>
        <_>
          9 12 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 11 18 -1.</_>
        <_>
          0 9 11 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 4 2 -1.</_>
        <_>
          4 18 2 1 2.</_>
        <_>
          6 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 4 6 -1.</_>
        <_>
          7 13 2 3 2.</_>
        <_>
          9 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 3 1 -1.</_>
        <_>
          9 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 8 6 -1.</_>
        <_>
          5 14 4 3 2.</_>
        <_>
          9 17 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 2 3 -1.</_>
        <_>
          7 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 4 4 2 -1.</_>
        <_>
          14 4 2 1 2.</_>
        <_>
          16 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 3 -1.</_>
        <_>
          7 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 2 -1.</_>
        <_>
          7 14 2 1 2.</_>
        <_>
          9 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 2 6 -1.</_>
        <_>
          10 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 9 1 -1.</_>
        <_>
          12 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 5 18 7 -1.</_>
        <_>
          11 5 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 1 2 -1.</_>
        <_>
          18 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 14 6 -1.</_>
        <_>
          4 17 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 6 20 -1.</_>
        <_>
          10 0 2 20 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 18 -1.</_>
        <_>
          12 9 8 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 2 1 -1.</_>
        <_>
          13 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 6 13 -1.</_>
        <_>
          3 6 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 3 4 -1.</_>
        <_>
          4 15 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 6 -1.</_>
        <_>
          4 13 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 9 2 -1.</_>
        <_>
          6 11 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 8 -1.</_>
        <_>
          3 11 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 3 7 -1.</_>
        <_>
          17 0 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 1 2 6 -1.</_>
        <_>
          16 1 1 3 2.</_>
        <_>
          17 4 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 6 10 -1.</_>
        <_>
          3 7 3 5 2.</_>
        <_>
          6 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 6 7 -1.</_>
        <_>
          5 0 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 12 2 -1.</_>
        <_>
          5 2 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 1 2 -1.</_>
        <_>
          6 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 8 6 -1.</_>
        <_>
          4 14 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 9 3 -1.</_>
        <_>
          6 11 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 2 2 -1.</_>
        <_>
          4 14 1 1 2.</_>
        <_>
          5 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 3 2 -1.</_>
        <_>
          12 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 2 6 -1.</_>
        <_>
          18 5 1 3 2.</_>
        <_>
          19 8 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 1 2 -1.</_>
        <_>
          0 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 1 -1.</_>
        <_>
          11 4 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 3 -1.</_>
        <_>
          5 5 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 6 4 -1.</_>
        <_>
          3 3 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 6 1 -1.</_>
        <_>
          14 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 3 3 -1.</_>
        <_>
          6 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 2 2 -1.</_>
        <_>
          4 4 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 3 -1.</_>
        <_>
          8 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 10 14 -1.</_>
        <_>
          5 5 5 7 2.</_>
        <_>
          10 12 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 5 2 6 -1.</_>
        <_>
          16 7 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 5 1 3 -1.</_>
        <_>
          19 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 2 2 -1.</_>
        <_>
          3 6 1 1 2.</_>
        <_>
          4 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 10 10 -1.</_>
        <_>
          5 1 5 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 8 1 -1.</_>
        <_>
          7 0 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 6 1 -1.</_>
        <_>
          16 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 1 3 -1.</_>
        <_>
          6 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 4 -1.</_>
        <_>
          6 14 1 2 2.</_>
        <_>
          7 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 2 5 -1.</_>
        <_>
          1 7 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 0 2 8 -1.</_>
        <_>
          18 0 1 4 2.</_>
        <_>
          19 4 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 2 -1.</_>
        <_>
          8 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 8 3 -1.</_>
        <_>
          8 8 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 2 2 -1.</_>
        <_>
          8 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 6 11 -1.</_>
        <_>
          15 8 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 9 5 -1.</_>
        <_>
          14 15 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 12 15 -1.</_>
        <_>
          9 4 4 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 2 8 -1.</_>
        <_>
          16 12 1 4 2.</_>
        <_>
          17 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 10 6 -1.</_>
        <_>
          7 16 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 4 -1.</_>
        <_>
          6 17 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 8 2 -1.</_>
        <_>
          13 5 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 3 4 -1.</_>
        <_>
          6 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 7 6 -1.</_>
        <_>
          10 10 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 1 4 -1.</_>
        <_>
          12 15 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 3 4 -1.</_>
        <_>
          3 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 6 6 -1.</_>
        <_>
          8 7 3 3 2.</_>
        <_>
          11 10 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 15 2 -1.</_>
        <_>
          7 0 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 1 3 -1.</_>
        <_>
          13 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 3 4 -1.</_>
        <_>
          3 9 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 2 -1.</_>
        <_>
          6 5 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 16 2 3 -1.</_>
        <_>
          11 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 3 -1.</_>
        <_>
          7 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 4 -1.</_>
        <_>
          6 12 1 2 2.</_>
        <_>
          7 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 6 1 -1.</_>
        <_>
          12 1 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 3 4 -1.</_>
        <_>
          7 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 3 3 -1.</_>
        <_>
          9 9 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 12 3 -1.</_>
        <_>
          14 7 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 4 2 -1.</_>
        <_>
          12 10 2 1 2.</_>
        <_>
          14 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 1 2 -1.</_>
        <_>
          16 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 1 2 -1.</_>
        <_>
          6 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 3 -1.</_>
        <_>
          5 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 2 3 -1.</_>
        <_>
          5 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 1 -1.</_>
        <_>
          1 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 1 -1.</_>
        <_>
          1 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 2 -1.</_>
        <_>
          12 0 4 1 2.</_>
        <_>
          16 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 3 8 -1.</_>
        <_>
          11 11 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 6 -1.</_>
        <_>
          5 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 6 6 -1.</_>
        <_>
          6 2 3 3 2.</_>
        <_>
          9 5 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 1 6 -1.</_>
        <_>
          11 6 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 3 2 16 -1.</_>
        <_>
          18 3 1 8 2.</_>
        <_>
          19 11 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 3 2 -1.</_>
        <_>
          11 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 2 3 -1.</_>
        <_>
          7 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 2 1 -1.</_>
        <_>
          17 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 4 2 -1.</_>
        <_>
          15 7 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 2 3 -1.</_>
        <_>
          4 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 19 6 1 -1.</_>
        <_>
          11 19 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 3 -1.</_>
        <_>
          9 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 1 3 -1.</_>
        <_>
          10 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 3 -1.</_>
        <_>
          8 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 5 -1.</_>
        <_>
          8 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 1 2 -1.</_>
        <_>
          14 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 6 3 -1.</_>
        <_>
          13 7 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 6 1 -1.</_>
        <_>
          16 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 1 3 -1.</_>
        <_>
          9 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 2 8 -1.</_>
        <_>
          9 5 1 4 2.</_>
        <_>
          10 9 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 1 4 -1.</_>
        <_>
          6 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 4 2 -1.</_>
        <_>
          5 14 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 2 4 -1.</_>
        <_>
          12 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 6 -1.</_>
        <_>
          13 7 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 14 -1.</_>
        <_>
          5 7 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 1 2 -1.</_>
        <_>
          9 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 14 12 -1.</_>
        <_>
          6 5 14 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 7 6 -1.</_>
        <_>
          13 9 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 3 3 -1.</_>
        <_>
          14 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 12 3 1 -1.</_>
        <_>
          18 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 3 2 -1.</_>
        <_>
          9 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 1 -1.</_>
        <_>
          8 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 3 2 -1.</_>
        <_>
          5 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 1 -1.</_>
        <_>
          12 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 1 -1.</_>
        <_>
          12 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 5 1 3 -1.</_>
        <_>
          9 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 1 2 -1.</_>
        <_>
          12 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 3 -1.</_>
        <_>
          13 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 3 -1.</_>
        <_>
          8 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 2 2 -1.</_>
        <_>
          6 10 1 1 2.</_>
        <_>
          7 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 1 9 -1.</_>
        <_>
          17 5 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 2 6 -1.</_>
        <_>
          4 7 1 3 2.</_>
        <_>
          5 10 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 11 18 -1.</_>
        <_>
          0 10 11 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 2 8 -1.</_>
        <_>
          7 10 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 4 6 -1.</_>
        <_>
          6 5 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 12 4 -1.</_>
        <_>
          2 14 12 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 1 -1.</_>
        <_>
          12 0 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 12 2 -1.</_>
        <_>
          5 1 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 2 1 -1.</_>
        <_>
          11 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 3 3 -1.</_>
        <_>
          7 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 5 3 -1.</_>
        <_>
          4 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 6 2 -1.</_>
        <_>
          9 17 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 5 3 -1.</_>
        <_>
          11 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 15 -1.</_>
        <_>
          6 0 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 16 8 4 -1.</_>
        <_>
          9 18 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 3 2 -1.</_>
        <_>
          0 7 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 1 -1.</_>
        <_>
          6 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 4 2 -1.</_>
        <_>
          9 11 2 1 2.</_>
        <_>
          11 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 2 2 -1.</_>
        <_>
          4 13 1 1 2.</_>
        <_>
          5 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 1 2 -1.</_>
        <_>
          6 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 18 2 2 -1.</_>
        <_>
          14 18 1 1 2.</_>
        <_>
          15 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 5 6 -1.</_>
        <_>
          7 12 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 6 -1.</_>
        <_>
          8 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 6 2 -1.</_>
        <_>
          9 9 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 4 -1.</_>
        <_>
          6 6 3 2 2.</_>
        <_>
          9 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 3 1 6 -1.</_>
        <_>
          10 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 14 -1.</_>
        <_>
          5 2 6 7 2.</_>
        <_>
          11 9 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 6 2 -1.</_>
        <_>
          13 6 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 8 -1.</_>
        <_>
          16 0 2 4 2.</_>
        <_>
          18 4 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 3 1 -1.</_>
        <_>
          4 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 3 4 -1.</_>
        <_>
          4 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 1 6 -1.</_>
        <_>
          4 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 15 1 -1.</_>
        <_>
          8 7 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 5 -1.</_>
        <_>
          4 15 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 8 4 -1.</_>
        <_>
          15 9 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 7 2 4 -1.</_>
        <_>
          16 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 1 1 2 -1.</_>
        <_>
          19 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 3 -1.</_>
        <_>
          7 15 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 3 1 -1.</_>
        <_>
          4 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 3 10 -1.</_>
        <_>
          4 10 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 17 2 2 -1.</_>
        <_>
          18 17 1 1 2.</_>
        <_>
          19 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 6 4 -1.</_>
        <_>
          3 12 3 2 2.</_>
        <_>
          6 14 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 2 2 -1.</_>
        <_>
          5 17 1 1 2.</_>
        <_>
          6 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 2 3 -1.</_>
        <_>
          7 17 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 6 3 -1.</_>
        <_>
          8 11 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 1 3 -1.</_>
        <_>
          7 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 2 1 -1.</_>
        <_>
          1 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 9 6 -1.</_>
        <_>
          11 10 9 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 9 16 -1.</_>
        <_>
          12 4 3 16 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 12 5 3 -1.</_>
        <_>
          14 13 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 3 2 -1.</_>
        <_>
          9 18 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 11 16 -1.</_>
        <_>
          4 8 11 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 12 15 -1.</_>
        <_>
          2 9 12 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 11 4 -1.</_>
        <_>
          3 15 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 4 3 -1.</_>
        <_>
          7 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 3 -1.</_>
        <_>
          6 6 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 9 -1.</_>
        <_>
          5 3 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 8 2 2 -1.</_>
        <_>
          16 8 1 1 2.</_>
        <_>
          17 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 8 2 -1.</_>
        <_>
          12 10 4 1 2.</_>
        <_>
          16 11 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 2 8 -1.</_>
        <_>
          7 2 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 3 -1.</_>
        <_>
          7 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 1 3 -1.</_>
        <_>
          17 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 3 2 -1.</_>
        <_>
          16 13 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 2 3 -1.</_>
        <_>
          11 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 6 11 -1.</_>
        <_>
          16 5 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 12 8 -1.</_>
        <_>
          12 0 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 8 4 -1.</_>
        <_>
          7 15 4 2 2.</_>
        <_>
          11 17 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 16 6 -1.</_>
        <_>
          4 16 16 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 6 -1.</_>
        <_>
          6 12 1 3 2.</_>
        <_>
          7 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 4 -1.</_>
        <_>
          7 14 3 2 2.</_>
        <_>
          10 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 4 -1.</_>
        <_>
          0 0 1 2 2.</_>
        <_>
          1 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 1 3 -1.</_>
        <_>
          15 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 3 1 -1.</_>
        <_>
          8 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 1 2 -1.</_>
        <_>
          1 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 3 2 -1.</_>
        <_>
          4 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 3 5 -1.</_>
        <_>
          4 13 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 3 4 -1.</_>
        <_>
          8 2 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 4 4 -1.</_>
        <_>
          10 3 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 1 2 -1.</_>
        <_>
          9 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 2 2 -1.</_>
        <_>
          7 12 1 1 2.</_>
        <_>
          8 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 4 4 -1.</_>
        <_>
          4 11 2 2 2.</_>
        <_>
          6 13 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 6 4 -1.</_>
        <_>
          12 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 3 2 -1.</_>
        <_>
          9 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 6 6 -1.</_>
        <_>
          13 9 3 3 2.</_>
        <_>
          16 12 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 3 5 -1.</_>
        <_>
          15 0 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 6 4 -1.</_>
        <_>
          9 8 3 2 2.</_>
        <_>
          12 10 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 3 3 -1.</_>
        <_>
          11 6 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 2 1 -1.</_>
        <_>
          14 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 2 -1.</_>
        <_>
          4 5 1 1 2.</_>
        <_>
          5 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 2 -1.</_>
        <_>
          4 5 1 1 2.</_>
        <_>
          5 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 2 6 -1.</_>
        <_>
          7 11 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 3 -1.</_>
        <_>
          6 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 3 2 -1.</_>
        <_>
          8 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 4 -1.</_>
        <_>
          14 1 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 11 3 -1.</_>
        <_>
          6 9 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 5 2 -1.</_>
        <_>
          13 11 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 3 6 -1.</_>
        <_>
          13 12 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 5 2 -1.</_>
        <_>
          3 15 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 8 2 -1.</_>
        <_>
          11 0 4 1 2.</_>
        <_>
          15 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 7 6 -1.</_>
        <_>
          13 3 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 1 -1.</_>
        <_>
          13 0 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 5 3 -1.</_>
        <_>
          8 2 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 1 3 -1.</_>
        <_>
          12 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 13 3 6 -1.</_>
        <_>
          17 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 1 3 -1.</_>
        <_>
          12 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 9 3 1 -1.</_>
        <_>
          16 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 11 -1.</_>
        <_>
          13 4 3 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 4 4 -1.</_>
        <_>
          13 9 2 2 2.</_>
        <_>
          15 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 1 6 -1.</_>
        <_>
          8 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 4 6 -1.</_>
        <_>
          5 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 4 8 -1.</_>
        <_>
          4 6 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 1 2 -1.</_>
        <_>
          11 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 7 10 -1.</_>
        <_>
          11 6 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 9 6 -1.</_>
        <_>
          7 13 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 8 1 -1.</_>
        <_>
          8 9 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 3 3 -1.</_>
        <_>
          11 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 7 6 -1.</_>
        <_>
          8 2 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 2 2 -1.</_>
        <_>
          11 13 1 1 2.</_>
        <_>
          12 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 3 9 -1.</_>
        <_>
          7 13 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 3 -1.</_>
        <_>
          5 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 18 6 -1.</_>
        <_>
          11 8 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 6 4 -1.</_>
        <_>
          13 7 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 4 6 -1.</_>
        <_>
          7 10 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 4 6 -1.</_>
        <_>
          10 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 6 1 -1.</_>
        <_>
          13 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 1 -1.</_>
        <_>
          6 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          5 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 17 1 2 -1.</_>
        <_>
          16 18 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 1 -1.</_>
        <_>
          2 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 2 2 -1.</_>
        <_>
          5 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 2 3 -1.</_>
        <_>
          12 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 1 -1.</_>
        <_>
          2 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 4 -1.</_>
        <_>
          16 0 2 2 2.</_>
        <_>
          18 2 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 8 10 -1.</_>
        <_>
          4 5 4 5 2.</_>
        <_>
          8 10 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 5 -1.</_>
        <_>
          5 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 6 2 -1.</_>
        <_>
          5 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 8 1 -1.</_>
        <_>
          12 0 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 15 6 -1.</_>
        <_>
          0 7 15 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 3 2 -1.</_>
        <_>
          9 10 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 2 6 -1.</_>
        <_>
          7 11 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 3 -1.</_>
        <_>
          5 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 1 2 -1.</_>
        <_>
          12 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 1 3 -1.</_>
        <_>
          17 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 4 4 -1.</_>
        <_>
          11 9 2 2 2.</_>
        <_>
          13 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 6 2 -1.</_>
        <_>
          10 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 8 -1.</_>
        <_>
          11 16 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 5 6 -1.</_>
        <_>
          11 10 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 2 6 -1.</_>
        <_>
          5 2 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 5 2 -1.</_>
        <_>
          6 1 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 4 3 -1.</_>
        <_>
          10 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 7 3 -1.</_>
        <_>
          12 4 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 12 8 -1.</_>
        <_>
          8 1 6 4 2.</_>
        <_>
          14 5 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 20 -1.</_>
        <_>
          12 0 1 20 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 1 2 2 -1.</_>
        <_>
          17 1 1 1 2.</_>
        <_>
          18 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 7 6 -1.</_>
        <_>
          2 12 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 3 1 -1.</_>
        <_>
          8 3 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 11 3 -1.</_>
        <_>
          4 18 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 3 2 -1.</_>
        <_>
          8 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 3 13 -1.</_>
        <_>
          4 4 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 12 14 -1.</_>
        <_>
          5 2 6 7 2.</_>
        <_>
          11 9 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 6 -1.</_>
        <_>
          0 3 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 2 1 -1.</_>
        <_>
          6 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 13 -1.</_>
        <_>
          10 7 3 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 2 8 -1.</_>
        <_>
          7 2 1 4 2.</_>
        <_>
          8 6 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 3 4 -1.</_>
        <_>
          7 1 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 2 1 -1.</_>
        <_>
          8 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 4 2 -1.</_>
        <_>
          4 0 2 1 2.</_>
        <_>
          6 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 16 8 -1.</_>
        <_>
          3 14 16 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 5 10 -1.</_>
        <_>
          10 10 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 4 -1.</_>
        <_>
          13 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 5 3 -1.</_>
        <_>
          13 11 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 2 2 -1.</_>
        <_>
          16 12 1 1 2.</_>
        <_>
          17 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 3 2 1 -1.</_>
        <_>
          17 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 3 5 -1.</_>
        <_>
          6 1 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 8 6 -1.</_>
        <_>
          5 9 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 8 2 -1.</_>
        <_>
          6 10 4 1 2.</_>
        <_>
          10 11 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 4 8 -1.</_>
        <_>
          6 9 2 4 2.</_>
        <_>
          8 13 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 8 4 -1.</_>
        <_>
          4 7 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 13 2 6 -1.</_>
        <_>
          14 13 1 3 2.</_>
        <_>
          15 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 2 1 -1.</_>
        <_>
          13 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 2 -1.</_>
        <_>
          6 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 2 1 -1.</_>
        <_>
          16 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 18 14 -1.</_>
        <_>
          0 7 18 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 3 -1.</_>
        <_>
          12 5 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 3 3 -1.</_>
        <_>
          5 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 1 -1.</_>
        <_>
          5 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 8 -1.</_>
        <_>
          5 13 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 3 15 -1.</_>
        <_>
          5 2 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 4 4 -1.</_>
        <_>
          17 0 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 1 3 -1.</_>
        <_>
          10 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 3 2 -1.</_>
        <_>
          9 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 17 3 2 -1.</_>
        <_>
          9 17 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 6 1 3 -1.</_>
        <_>
          10 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 4 4 -1.</_>
        <_>
          6 7 2 2 2.</_>
        <_>
          8 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 4 -1.</_>
        <_>
          8 7 2 2 2.</_>
        <_>
          10 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 2 7 -1.</_>
        <_>
          16 8 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 3 2 -1.</_>
        <_>
          9 3 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 17 3 1 -1.</_>
        <_>
          17 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 12 14 -1.</_>
        <_>
          3 2 6 7 2.</_>
        <_>
          9 9 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 16 1 2 -1.</_>
        <_>
          16 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 2 3 -1.</_>
        <_>
          7 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 2 6 -1.</_>
        <_>
          8 13 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 2 6 -1.</_>
        <_>
          8 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 4 6 -1.</_>
        <_>
          6 16 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 3 6 -1.</_>
        <_>
          12 12 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 1 12 -1.</_>
        <_>
          0 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 2 10 -1.</_>
        <_>
          3 3 1 5 2.</_>
        <_>
          4 8 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 2 8 -1.</_>
        <_>
          3 3 1 4 2.</_>
        <_>
          4 7 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 1 12 -1.</_>
        <_>
          9 10 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 6 4 -1.</_>
        <_>
          3 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 1 4 -1.</_>
        <_>
          9 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 6 4 -1.</_>
        <_>
          4 6 3 2 2.</_>
        <_>
          7 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 2 -1.</_>
        <_>
          7 8 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 4 14 -1.</_>
        <_>
          8 4 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 3 -1.</_>
        <_>
          7 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 5 -1.</_>
        <_>
          7 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 8 10 -1.</_>
        <_>
          4 4 4 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 18 14 -1.</_>
        <_>
          9 6 9 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 3 5 -1.</_>
        <_>
          12 15 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 18 4 2 -1.</_>
        <_>
          3 18 2 1 2.</_>
        <_>
          5 19 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 2 2 -1.</_>
        <_>
          7 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 10 -1.</_>
        <_>
          10 6 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 8 10 -1.</_>
        <_>
          13 0 4 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 8 13 -1.</_>
        <_>
          11 2 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 12 7 -1.</_>
        <_>
          9 3 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 2 -1.</_>
        <_>
          12 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 2 8 -1.</_>
        <_>
          11 7 1 4 2.</_>
        <_>
          12 11 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 3 2 -1.</_>
        <_>
          0 7 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 2 3 -1.</_>
        <_>
          6 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 2 2 -1.</_>
        <_>
          4 7 1 1 2.</_>
        <_>
          5 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 10 9 -1.</_>
        <_>
          9 5 10 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 10 4 -1.</_>
        <_>
          9 0 5 2 2.</_>
        <_>
          14 2 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 1 -1.</_>
        <_>
          8 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 2 1 -1.</_>
        <_>
          8 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 3 3 -1.</_>
        <_>
          4 10 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 4 3 -1.</_>
        <_>
          4 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 3 -1.</_>
        <_>
          6 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 1 3 -1.</_>
        <_>
          18 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 3 5 -1.</_>
        <_>
          18 0 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 8 3 -1.</_>
        <_>
          11 3 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 6 5 -1.</_>
        <_>
          17 9 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 4 6 -1.</_>
        <_>
          0 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 4 12 -1.</_>
        <_>
          12 7 2 6 2.</_>
        <_>
          14 13 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 9 3 -1.</_>
        <_>
          11 7 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 3 -1.</_>
        <_>
          12 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 20 -1.</_>
        <_>
          14 0 3 20 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 2 6 -1.</_>
        <_>
          5 5 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 11 -1.</_>
        <_>
          3 7 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 2 1 -1.</_>
        <_>
          3 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 6 -1.</_>
        <_>
          5 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 2 3 -1.</_>
        <_>
          6 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 11 12 -1.</_>
        <_>
          5 12 11 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 2 2 -1.</_>
        <_>
          16 10 1 1 2.</_>
        <_>
          17 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 3 1 -1.</_>
        <_>
          16 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 1 3 -1.</_>
        <_>
          13 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 4 -1.</_>
        <_>
          6 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 14 -1.</_>
        <_>
          6 13 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 2 1 -1.</_>
        <_>
          12 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 6 6 -1.</_>
        <_>
          9 13 3 3 2.</_>
        <_>
          12 16 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 3 1 -1.</_>
        <_>
          11 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 6 -1.</_>
        <_>
          9 13 1 3 2.</_>
        <_>
          10 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 18 4 2 -1.</_>
        <_>
          13 18 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 3 -1.</_>
        <_>
          10 12 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 1 12 -1.</_>
        <_>
          5 12 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 6 6 -1.</_>
        <_>
          4 4 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 9 3 -1.</_>
        <_>
          4 4 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 3 -1.</_>
        <_>
          5 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 1 3 -1.</_>
        <_>
          8 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 19 6 1 -1.</_>
        <_>
          13 19 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 8 -1.</_>
        <_>
          18 4 1 4 2.</_>
        <_>
          19 8 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 5 2 3 -1.</_>
        <_>
          17 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 15 8 4 -1.</_>
        <_>
          16 15 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 4 10 -1.</_>
        <_>
          14 13 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 18 -1.</_>
        <_>
          11 6 3 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 12 6 -1.</_>
        <_>
          8 7 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 4 2 -1.</_>
        <_>
          12 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 2 8 -1.</_>
        <_>
          6 7 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 12 12 -1.</_>
        <_>
          6 3 6 6 2.</_>
        <_>
          12 9 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 4 2 -1.</_>
        <_>
          6 10 2 1 2.</_>
        <_>
          8 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 6 10 -1.</_>
        <_>
          2 2 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 3 2 -1.</_>
        <_>
          11 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 10 2 -1.</_>
        <_>
          6 8 5 1 2.</_>
        <_>
          11 9 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 1 6 -1.</_>
        <_>
          6 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 4 1 -1.</_>
        <_>
          11 0 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 3 -1.</_>
        <_>
          8 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 2 1 -1.</_>
        <_>
          8 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 3 1 -1.</_>
        <_>
          3 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 3 -1.</_>
        <_>
          2 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 2 -1.</_>
        <_>
          12 0 4 1 2.</_>
        <_>
          16 1 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 6 8 -1.</_>
        <_>
          9 6 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 1 3 -1.</_>
        <_>
          6 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 7 2 -1.</_>
        <_>
          8 13 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 12 -1.</_>
        <_>
          6 12 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 1 3 -1.</_>
        <_>
          12 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 1 2 -1.</_>
        <_>
          8 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 4 6 -1.</_>
        <_>
          7 11 2 3 2.</_>
        <_>
          9 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 4 3 -1.</_>
        <_>
          10 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 2 3 -1.</_>
        <_>
          12 11 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 3 -1.</_>
        <_>
          6 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 1 3 -1.</_>
        <_>
          7 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 8 6 -1.</_>
        <_>
          6 12 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 12 -1.</_>
        <_>
          5 12 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 2 1 -1.</_>
        <_>
          2 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 3 -1.</_>
        <_>
          8 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 8 4 -1.</_>
        <_>
          4 6 4 2 2.</_>
        <_>
          8 8 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 3 1 -1.</_>
        <_>
          1 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 2 2 -1.</_>
        <_>
          4 1 1 1 2.</_>
        <_>
          5 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 1 6 -1.</_>
        <_>
          14 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 3 -1.</_>
        <_>
          5 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 12 4 -1.</_>
        <_>
          2 3 6 2 2.</_>
        <_>
          8 5 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 3 2 -1.</_>
        <_>
          11 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 8 1 -1.</_>
        <_>
          16 14 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 8 13 -1.</_>
        <_>
          15 0 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 8 -1.</_>
        <_>
          12 12 1 4 2.</_>
        <_>
          13 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 8 12 -1.</_>
        <_>
          4 13 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 2 4 -1.</_>
        <_>
          10 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 3 1 -1.</_>
        <_>
          5 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 1 3 -1.</_>
        <_>
          18 6 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 9 1 -1.</_>
        <_>
          9 9 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 6 -1.</_>
        <_>
          12 7 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 4 4 -1.</_>
        <_>
          18 0 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 2 2 -1.</_>
        <_>
          3 10 1 1 2.</_>
        <_>
          4 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 1 -1.</_>
        <_>
          1 0 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 4 2 8 -1.</_>
        <_>
          17 4 1 4 2.</_>
        <_>
          18 8 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 1 3 -1.</_>
        <_>
          7 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 2 1 -1.</_>
        <_>
          1 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 2 4 -1.</_>
        <_>
          7 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 19 3 1 -1.</_>
        <_>
          5 19 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 4 5 -1.</_>
        <_>
          4 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 4 4 -1.</_>
        <_>
          4 11 2 2 2.</_>
        <_>
          6 13 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 2 6 -1.</_>
        <_>
          4 13 1 3 2.</_>
        <_>
          5 16 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 3 3 4 -1.</_>
        <_>
          8 3 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 3 2 -1.</_>
        <_>
          18 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 2 -1.</_>
        <_>
          10 5 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 6 3 -1.</_>
        <_>
          12 4 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 12 2 2 -1.</_>
        <_>
          17 12 1 1 2.</_>
        <_>
          18 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 15 8 -1.</_>
        <_>
          10 12 5 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 2 2 -1.</_>
        <_>
          4 18 1 1 2.</_>
        <_>
          5 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 2 2 -1.</_>
        <_>
          0 15 1 1 2.</_>
        <_>
          1 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 1 6 -1.</_>
        <_>
          5 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 18 14 -1.</_>
        <_>
          1 7 18 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 7 6 -1.</_>
        <_>
          6 5 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 2 1 -1.</_>
        <_>
          7 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 16 9 -1.</_>
        <_>
          4 14 16 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 9 2 2 -1.</_>
        <_>
          17 9 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 2 -1.</_>
        <_>
          7 8 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 12 3 -1.</_>
        <_>
          6 14 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 3 10 -1.</_>
        <_>
          7 11 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 1 2 -1.</_>
        <_>
          10 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 2 2 -1.</_>
        <_>
          6 17 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 18 -1.</_>
        <_>
          11 0 9 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 6 3 -1.</_>
        <_>
          14 11 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 6 1 -1.</_>
        <_>
          14 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 2 2 -1.</_>
        <_>
          15 10 1 1 2.</_>
        <_>
          16 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 8 -1.</_>
        <_>
          4 11 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 4 12 -1.</_>
        <_>
          8 1 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 4 8 -1.</_>
        <_>
          8 3 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 6 12 -1.</_>
        <_>
          11 4 3 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 12 4 5 -1.</_>
        <_>
          18 12 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 2 3 -1.</_>
        <_>
          15 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 10 6 -1.</_>
        <_>
          14 7 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 11 -1.</_>
        <_>
          13 7 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 16 1 2 -1.</_>
        <_>
          19 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 12 1 -1.</_>
        <_>
          14 15 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 6 3 -1.</_>
        <_>
          10 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 10 4 -1.</_>
        <_>
          6 8 5 2 2.</_>
        <_>
          11 10 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 1 3 -1.</_>
        <_>
          10 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 9 12 -1.</_>
        <_>
          10 7 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 1 4 -1.</_>
        <_>
          10 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 18 4 -1.</_>
        <_>
          1 7 18 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 12 6 -1.</_>
        <_>
          12 4 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 7 3 -1.</_>
        <_>
          13 2 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 4 -1.</_>
        <_>
          14 0 3 2 2.</_>
        <_>
          17 2 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 3 3 -1.</_>
        <_>
          9 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 8 4 -1.</_>
        <_>
          5 14 4 2 2.</_>
        <_>
          9 16 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 14 14 -1.</_>
        <_>
          8 6 7 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 6 2 -1.</_>
        <_>
          13 4 3 1 2.</_>
        <_>
          16 5 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 6 6 -1.</_>
        <_>
          8 9 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 20 -1.</_>
        <_>
          8 10 12 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 4 3 -1.</_>
        <_>
          9 9 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 18 8 2 -1.</_>
        <_>
          10 19 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 4 2 -1.</_>
        <_>
          9 12 2 1 2.</_>
        <_>
          11 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 2 2 -1.</_>
        <_>
          4 14 1 1 2.</_>
        <_>
          5 15 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 2 -1.</_>
        <_>
          5 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 6 3 -1.</_>
        <_>
          13 1 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 3 -1.</_>
        <_>
          6 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 2 2 -1.</_>
        <_>
          15 1 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 6 7 -1.</_>
        <_>
          3 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 3 1 -1.</_>
        <_>
          18 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 8 4 -1.</_>
        <_>
          9 10 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 8 4 -1.</_>
        <_>
          7 16 4 2 2.</_>
        <_>
          11 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 4 3 -1.</_>
        <_>
          11 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 2 -1.</_>
        <_>
          3 10 3 1 2.</_>
        <_>
          6 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 3 2 -1.</_>
        <_>
          12 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 9 2 -1.</_>
        <_>
          11 7 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 10 -1.</_>
        <_>
          14 6 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 4 3 -1.</_>
        <_>
          17 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 10 -1.</_>
        <_>
          3 10 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 2 -1.</_>
        <_>
          5 0 1 1 2.</_>
        <_>
          6 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 3 6 -1.</_>
        <_>
          3 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 9 10 -1.</_>
        <_>
          7 6 3 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 9 5 -1.</_>
        <_>
          9 10 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 3 9 -1.</_>
        <_>
          11 5 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 3 4 -1.</_>
        <_>
          4 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 2 2 -1.</_>
        <_>
          4 6 1 1 2.</_>
        <_>
          5 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 2 3 -1.</_>
        <_>
          0 3 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 8 4 -1.</_>
        <_>
          12 0 4 2 2.</_>
        <_>
          16 2 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 8 2 -1.</_>
        <_>
          11 1 4 1 2.</_>
        <_>
          15 2 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 7 3 -1.</_>
        <_>
          12 3 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 2 -1.</_>
        <_>
          4 6 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 4 6 -1.</_>
        <_>
          4 9 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 6 4 -1.</_>
        <_>
          13 12 3 2 2.</_>
        <_>
          16 14 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 2 4 -1.</_>
        <_>
          13 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 3 3 -1.</_>
        <_>
          15 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 14 2 3 -1.</_>
        <_>
          14 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 4 2 8 -1.</_>
        <_>
          18 4 1 4 2.</_>
        <_>
          19 8 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 2 4 -1.</_>
        <_>
          7 14 1 2 2.</_>
        <_>
          8 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 6 6 -1.</_>
        <_>
          14 5 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          19 7 1 2 -1.</_>
        <_>
          19 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 6 2 -1.</_>
        <_>
          8 8 3 1 2.</_>
        <_>
          11 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 6 1 3 -1.</_>
        <_>
          19 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 7 3 -1.</_>
        <_>
          7 9 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 6 2 6 -1.</_>
        <_>
          18 6 1 3 2.</_>
        <_>
          19 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 8 6 -1.</_>
        <_>
          5 10 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 18 15 -1.</_>
        <_>
          10 1 9 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 5 4 -1.</_>
        <_>
          11 9 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 3 -1.</_>
        <_>
          11 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 2 4 -1.</_>
        <_>
          0 9 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 4 2 -1.</_>
        <_>
          6 12 2 1 2.</_>
        <_>
          8 13 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 6 8 -1.</_>
        <_>
          7 11 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 2 4 -1.</_>
        <_>
          9 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 6 6 -1.</_>
        <_>
          9 12 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 4 2 -1.</_>
        <_>
          12 14 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 8 1 -1.</_>
        <_>
          4 4 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 13 1 2 -1.</_>
        <_>
          14 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 6 -1.</_>
        <_>
          8 7 1 3 2.</_>
        <_>
          9 10 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 10 6 -1.</_>
        <_>
          5 8 5 3 2.</_>
        <_>
          10 11 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          5 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 2 2 -1.</_>
        <_>
          5 11 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 4 15 -1.</_>
        <_>
          6 7 4 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 2 4 -1.</_>
        <_>
          7 6 1 2 2.</_>
        <_>
          8 8 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 2 3 -1.</_>
        <_>
          5 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 16 2 2 -1.</_>
        <_>
          15 16 1 1 2.</_>
        <_>
          16 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 4 6 -1.</_>
        <_>
          4 13 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 3 6 -1.</_>
        <_>
          6 0 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 12 4 -1.</_>
        <_>
          4 11 6 2 2.</_>
        <_>
          10 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 3 3 -1.</_>
        <_>
          7 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 6 2 -1.</_>
        <_>
          9 13 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 8 -1.</_>
        <_>
          8 0 6 4 2.</_>
        <_>
          14 4 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 4 4 -1.</_>
        <_>
          10 8 2 2 2.</_>
        <_>
          12 10 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 1 6 -1.</_>
        <_>
          12 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 10 -1.</_>
        <_>
          6 5 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 14 6 -1.</_>
        <_>
          11 0 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 7 2 6 -1.</_>
        <_>
          9 7 1 3 2.</_>
        <_>
          10 10 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 3 1 -1.</_>
        <_>
          9 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 2 2 -1.</_>
        <_>
          11 15 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 18 6 2 -1.</_>
        <_>
          12 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 8 6 -1.</_>
        <_>
          8 15 8 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 8 6 -1.</_>
        <_>
          7 2 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 12 3 -1.</_>
        <_>
          5 2 4 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 10 12 -1.</_>
        <_>
          5 4 5 6 2.</_>
        <_>
          10 10 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 2 -1.</_>
        <_>
          5 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          5 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 6 9 -1.</_>
        <_>
          8 13 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 3 6 -1.</_>
        <_>
          7 10 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 3 14 -1.</_>
        <_>
          4 4 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 3 6 -1.</_>
        <_>
          4 10 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 2 2 -1.</_>
        <_>
          4 8 1 1 2.</_>
        <_>
          5 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 3 -1.</_>
        <_>
          10 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 8 4 -1.</_>
        <_>
          6 14 4 2 2.</_>
        <_>
          10 16 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 4 -1.</_>
        <_>
          6 12 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 11 1 1 2.</_>
        <_>
          18 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 1 10 -1.</_>
        <_>
          15 11 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 12 6 -1.</_>
        <_>
          7 3 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 2 4 -1.</_>
        <_>
          4 9 1 2 2.</_>
        <_>
          5 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 6 12 -1.</_>
        <_>
          9 7 3 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 2 3 -1.</_>
        <_>
          8 6 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 1 3 -1.</_>
        <_>
          0 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 1 3 -1.</_>
        <_>
          0 2 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 15 3 5 -1.</_>
        <_>
          12 15 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 6 -1.</_>
        <_>
          8 8 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 3 12 -1.</_>
        <_>
          5 7 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 9 2 2 -1.</_>
        <_>
          7 9 1 1 2.</_>
        <_>
          8 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 2 12 -1.</_>
        <_>
          4 8 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 7 3 -1.</_>
        <_>
          4 6 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 3 -1.</_>
        <_>
          13 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 2 2 -1.</_>
        <_>
          4 0 1 1 2.</_>
        <_>
          5 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 11 -1.</_>
        <_>
          12 8 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 2 2 -1.</_>
        <_>
          4 0 1 1 2.</_>
        <_>
          5 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 2 2 -1.</_>
        <_>
          9 3 1 1 2.</_>
        <_>
          10 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 3 2 -1.</_>
        <_>
          8 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 1 -1.</_>
        <_>
          12 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 4 2 -1.</_>
        <_>
          10 8 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 15 3 1 -1.</_>
        <_>
          18 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 2 4 -1.</_>
        <_>
          12 6 1 2 2.</_>
        <_>
          13 8 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 9 11 -1.</_>
        <_>
          11 3 3 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 2 2 -1.</_>
        <_>
          11 8 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 9 -1.</_>
        <_>
          12 8 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 6 17 -1.</_>
        <_>
          15 0 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 3 4 -1.</_>
        <_>
          7 6 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 4 7 -1.</_>
        <_>
          7 6 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 3 2 -1.</_>
        <_>
          8 5 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 6 2 -1.</_>
        <_>
          7 15 3 1 2.</_>
        <_>
          10 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 1 3 -1.</_>
        <_>
          11 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 6 7 -1.</_>
        <_>
          4 12 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 17 5 3 -1.</_>
        <_>
          11 18 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 11 1 1 2.</_>
        <_>
          18 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 17 6 3 -1.</_>
        <_>
          10 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 1 2 -1.</_>
        <_>
          2 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 3 3 -1.</_>
        <_>
          8 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 1 2 -1.</_>
        <_>
          7 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 2 2 -1.</_>
        <_>
          2 16 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 3 1 -1.</_>
        <_>
          4 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 3 20 -1.</_>
        <_>
          4 0 1 20 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 12 12 -1.</_>
        <_>
          14 2 6 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 2 3 -1.</_>
        <_>
          5 4 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 2 2 -1.</_>
        <_>
          3 4 1 1 2.</_>
        <_>
          4 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 20 3 -1.</_>
        <_>
          10 15 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 2 4 -1.</_>
        <_>
          6 13 1 2 2.</_>
        <_>
          7 15 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 3 7 -1.</_>
        <_>
          13 8 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 6 10 -1.</_>
        <_>
          8 9 3 5 2.</_>
        <_>
          11 14 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 16 2 -1.</_>
        <_>
          10 10 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 15 6 -1.</_>
        <_>
          10 3 5 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 14 2 1 -1.</_>
        <_>
          11 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 4 4 -1.</_>
        <_>
          11 11 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 8 2 4 -1.</_>
        <_>
          12 10 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 10 14 -1.</_>
        <_>
          1 3 5 7 2.</_>
        <_>
          6 10 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 3 4 -1.</_>
        <_>
          8 2 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 2 1 -1.</_>
        <_>
          11 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 5 3 -1.</_>
        <_>
          5 13 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 1 3 -1.</_>
        <_>
          7 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 6 3 -1.</_>
        <_>
          10 13 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 1 3 -1.</_>
        <_>
          6 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 18 3 -1.</_>
        <_>
          2 1 18 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 11 6 -1.</_>
        <_>
          8 10 11 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 10 8 -1.</_>
        <_>
          2 6 5 4 2.</_>
        <_>
          7 10 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 6 2 -1.</_>
        <_>
          11 2 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 6 3 -1.</_>
        <_>
          15 9 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 1 2 -1.</_>
        <_>
          5 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 3 1 -1.</_>
        <_>
          2 7 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 8 6 -1.</_>
        <_>
          4 6 4 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 1 2 -1.</_>
        <_>
          11 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 13 1 2 -1.</_>
        <_>
          12 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 15 10 4 -1.</_>
        <_>
          10 15 5 2 2.</_>
        <_>
          15 17 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 1 2 -1.</_>
        <_>
          12 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 1 -1.</_>
        <_>
          7 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 2 -1.</_>
        <_>
          12 3 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 5 -1.</_>
        <_>
          7 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 3 1 -1.</_>
        <_>
          4 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 5 -1.</_>
        <_>
          7 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 6 3 -1.</_>
        <_>
          7 7 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 4 8 -1.</_>
        <_>
          7 8 2 4 2.</_>
        <_>
          9 12 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 14 12 -1.</_>
        <_>
          4 6 14 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 2 6 -1.</_>
        <_>
          4 14 1 3 2.</_>
        <_>
          5 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 4 -1.</_>
        <_>
          7 13 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 10 15 -1.</_>
        <_>
          6 9 10 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 12 6 -1.</_>
        <_>
          6 13 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 4 3 -1.</_>
        <_>
          6 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 4 3 -1.</_>
        <_>
          6 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 3 7 -1.</_>
        <_>
          10 13 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 5 2 -1.</_>
        <_>
          2 9 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 3 8 -1.</_>
        <_>
          15 1 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 1 2 -1.</_>
        <_>
          2 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 2 -1.</_>
        <_>
          8 6 1 1 2.</_>
        <_>
          9 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 10 12 -1.</_>
        <_>
          4 9 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 8 4 -1.</_>
        <_>
          5 9 4 2 2.</_>
        <_>
          9 11 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 9 4 4 -1.</_>
        <_>
          9 11 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 2 -1.</_>
        <_>
          5 11 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 2 1 -1.</_>
        <_>
          7 17 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 2 1 -1.</_>
        <_>
          13 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 4 8 -1.</_>
        <_>
          13 6 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 4 3 10 -1.</_>
        <_>
          10 4 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 9 2 -1.</_>
        <_>
          3 18 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 13 3 3 -1.</_>
        <_>
          15 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 2 2 -1.</_>
        <_>
          9 12 1 1 2.</_>
        <_>
          10 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 7 3 -1.</_>
        <_>
          13 13 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 6 2 -1.</_>
        <_>
          14 11 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 5 14 -1.</_>
        <_>
          14 12 5 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 5 3 -1.</_>
        <_>
          4 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 5 3 -1.</_>
        <_>
          5 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 4 5 -1.</_>
        <_>
          10 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 1 -1.</_>
        <_>
          10 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 6 2 -1.</_>
        <_>
          6 10 3 1 2.</_>
        <_>
          9 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 6 -1.</_>
        <_>
          8 8 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 7 6 -1.</_>
        <_>
          10 15 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 2 8 -1.</_>
        <_>
          4 1 1 4 2.</_>
        <_>
          5 5 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 6 4 -1.</_>
        <_>
          3 6 3 2 2.</_>
        <_>
          6 8 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 3 13 -1.</_>
        <_>
          16 2 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 2 6 -1.</_>
        <_>
          16 10 1 3 2.</_>
        <_>
          17 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 19 2 1 -1.</_>
        <_>
          14 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 1 -1.</_>
        <_>
          8 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 3 4 -1.</_>
        <_>
          5 10 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 2 4 -1.</_>
        <_>
          4 7 1 2 2.</_>
        <_>
          5 9 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 7 5 4 -1.</_>
        <_>
          10 9 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 4 8 16 -1.</_>
        <_>
          7 4 4 8 2.</_>
        <_>
          11 12 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 10 6 -1.</_>
        <_>
          5 9 5 3 2.</_>
        <_>
          10 12 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 2 -1.</_>
        <_>
          5 12 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 12 4 8 -1.</_>
        <_>
          12 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 6 2 -1.</_>
        <_>
          8 14 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 5 6 -1.</_>
        <_>
          3 14 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 0 2 2 -1.</_>
        <_>
          16 0 1 1 2.</_>
        <_>
          17 1 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 3 3 4 -1.</_>
        <_>
          14 3 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 11 3 1 -1.</_>
        <_>
          16 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 6 5 -1.</_>
        <_>
          16 0 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 8 18 -1.</_>
        <_>
          10 10 8 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 5 3 2 -1.</_>
        <_>
          11 6 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 2 1 -1.</_>
        <_>
          6 5 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 3 3 -1.</_>
        <_>
          4 4 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 1 3 -1.</_>
        <_>
          11 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 13 3 3 -1.</_>
        <_>
          16 14 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 8 5 12 -1.</_>
        <_>
          15 14 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 3 10 -1.</_>
        <_>
          4 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 15 1 2 -1.</_>
        <_>
          15 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 4 2 -1.</_>
        <_>
          15 0 2 1 2.</_>
        <_>
          17 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 2 2 1 -1.</_>
        <_>
          18 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 1 3 -1.</_>
        <_>
          8 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 6 -1.</_>
        <_>
          9 1 1 3 2.</_>
        <_>
          10 4 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 9 3 -1.</_>
        <_>
          1 13 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 14 3 3 -1.</_>
        <_>
          12 15 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 10 3 1 -1.</_>
        <_>
          16 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 9 1 -1.</_>
        <_>
          12 6 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 7 -1.</_>
        <_>
          13 5 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 2 -1.</_>
        <_>
          8 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 9 2 -1.</_>
        <_>
          7 1 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 5 -1.</_>
        <_>
          14 5 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 3 6 -1.</_>
        <_>
          15 2 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 4 3 -1.</_>
        <_>
          8 7 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 1 9 -1.</_>
        <_>
          6 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 7 6 -1.</_>
        <_>
          3 11 7 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 2 3 -1.</_>
        <_>
          6 7 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 1 -1.</_>
        <_>
          6 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 4 4 -1.</_>
        <_>
          4 5 2 2 2.</_>
        <_>
          6 7 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 5 2 3 -1.</_>
        <_>
          8 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 4 7 -1.</_>
        <_>
          7 6 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 8 3 5 -1.</_>
        <_>
          11 8 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 13 -1.</_>
        <_>
          12 4 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 3 3 -1.</_>
        <_>
          3 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 2 -1.</_>
        <_>
          5 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 1 3 -1.</_>
        <_>
          0 5 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 6 6 -1.</_>
        <_>
          9 6 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 4 12 -1.</_>
        <_>
          9 7 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 6 3 -1.</_>
        <_>
          9 12 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 9 12 -1.</_>
        <_>
          8 10 9 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 3 15 -1.</_>
        <_>
          11 5 3 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 6 4 -1.</_>
        <_>
          8 16 3 2 2.</_>
        <_>
          11 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 10 6 -1.</_>
        <_>
          6 7 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 3 4 -1.</_>
        <_>
          3 12 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 3 -1.</_>
        <_>
          9 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 4 6 -1.</_>
        <_>
          3 0 2 3 2.</_>
        <_>
          5 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 6 1 -1.</_>
        <_>
          8 9 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 14 2 3 -1.</_>
        <_>
          11 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 2 1 -1.</_>
        <_>
          6 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 3 12 -1.</_>
        <_>
          17 4 3 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 3 6 -1.</_>
        <_>
          11 13 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 3 7 -1.</_>
        <_>
          11 13 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 6 1 -1.</_>
        <_>
          8 5 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          18 2 2 8 -1.</_>
        <_>
          19 2 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 1 -1.</_>
        <_>
          6 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 4 6 -1.</_>
        <_>
          8 7 2 3 2.</_>
        <_>
          10 10 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 2 2 -1.</_>
        <_>
          8 3 1 1 2.</_>
        <_>
          9 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          18 5 2 3 -1.</_>
        <_>
          18 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 7 3 4 -1.</_>
        <_>
          18 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 4 -1.</_>
        <_>
          8 2 1 2 2.</_>
        <_>
          9 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 6 2 2 -1.</_>
        <_>
          5 6 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 1 -1.</_>
        <_>
          5 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 9 10 -1.</_>
        <_>
          10 14 9 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 1 -1.</_>
        <_>
          7 4 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 1 3 -1.</_>
        <_>
          8 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 2 1 -1.</_>
        <_>
          7 4 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 9 -1.</_>
        <_>
          5 12 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 7 3 -1.</_>
        <_>
          5 14 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 2 10 -1.</_>
        <_>
          9 6 1 5 2.</_>
        <_>
          10 11 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 1 3 18 -1.</_>
        <_>
          13 10 3 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 2 3 -1.</_>
        <_>
          5 14 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 3 7 -1.</_>
        <_>
          10 10 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          17 0 3 13 -1.</_>
        <_>
          18 0 1 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 1 2 -1.</_>
        <_>
          13 7 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 2 -1.</_>
        <_>
          7 15 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 2 3 -1.</_>
        <_>
          5 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 6 1 6 -1.</_>
        <_>
          16 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 2 2 -1.</_>
        <_>
          1 6 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 4 8 -1.</_>
        <_>
          3 12 2 4 2.</_>
        <_>
          5 16 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 2 8 -1.</_>
        <_>
          7 2 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 6 -1.</_>
        <_>
          6 7 1 3 2.</_>
        <_>
          7 10 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 4 2 -1.</_>
        <_>
          7 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 13 2 -1.</_>
        <_>
          4 10 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          19 5 1 2 -1.</_>
        <_>
          19 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 9 1 -1.</_>
        <_>
          7 8 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 8 2 1 -1.</_>
        <_>
          9 8 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 2 10 -1.</_>
        <_>
          3 5 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 2 1 -1.</_>
        <_>
          7 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 3 3 -1.</_>
        <_>
          15 5 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 2 2 -1.</_>
        <_>
          4 8 1 1 2.</_>
        <_>
          5 9 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 9 2 -1.</_>
        <_>
          8 17 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 2 3 -1.</_>
        <_>
          6 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 11 2 2 -1.</_>
        <_>
          12 11 1 1 2.</_>
        <_>
          13 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 9 2 4 -1.</_>
        <_>
          15 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 2 3 -1.</_>
        <_>
          5 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 1 6 -1.</_>
        <_>
          6 15 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 5 9 -1.</_>
        <_>
          6 12 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 2 2 -1.</_>
        <_>
          8 12 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 4 2 -1.</_>
        <_>
          10 10 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 4 6 -1.</_>
        <_>
          8 10 2 3 2.</_>
        <_>
          10 13 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 9 20 -1.</_>
        <_>
          5 0 3 20 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 2 4 -1.</_>
        <_>
          12 3 1 2 2.</_>
        <_>
          13 5 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 0 2 10 -1.</_>
        <_>
          16 0 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 4 -1.</_>
        <_>
          14 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 10 1 2 -1.</_>
        <_>
          14 11 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 3 1 -1.</_>
        <_>
          17 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 11 2 2 -1.</_>
        <_>
          16 11 1 1 2.</_>
        <_>
          17 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 12 6 1 -1.</_>
        <_>
          15 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 14 9 -1.</_>
        <_>
          10 2 7 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 4 12 2 -1.</_>
        <_>
          11 4 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 2 1 -1.</_>
        <_>
          14 6 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 10 3 3 -1.</_>
        <_>
          7 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 17 4 2 -1.</_>
        <_>
          18 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 8 8 -1.</_>
        <_>
          4 12 4 4 2.</_>
        <_>
          8 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 4 5 -1.</_>
        <_>
          16 8 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 6 2 -1.</_>
        <_>
          13 8 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 16 5 -1.</_>
        <_>
          12 5 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 9 6 10 -1.</_>
        <_>
          16 9 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 18 3 1 -1.</_>
        <_>
          5 18 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 4 4 -1.</_>
        <_>
          4 13 2 2 2.</_>
        <_>
          6 15 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 2 3 -1.</_>
        <_>
          6 16 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 1 3 -1.</_>
        <_>
          6 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 3 1 -1.</_>
        <_>
          8 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 3 1 -1.</_>
        <_>
          8 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 4 1 -1.</_>
        <_>
          11 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 12 2 1 -1.</_>
        <_>
          12 12 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 1 6 -1.</_>
        <_>
          7 11 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 3 3 -1.</_>
        <_>
          7 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 1 3 -1.</_>
        <_>
          13 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 2 4 -1.</_>
        <_>
          5 10 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 6 6 -1.</_>
        <_>
          8 8 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 4 13 -1.</_>
        <_>
          8 5 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 4 10 8 -1.</_>
        <_>
          8 4 5 4 2.</_>
        <_>
          13 8 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 9 6 -1.</_>
        <_>
          11 3 3 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 6 3 -1.</_>
        <_>
          13 0 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 15 -1.</_>
        <_>
          12 1 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 14 9 -1.</_>
        <_>
          4 11 14 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 1 16 -1.</_>
        <_>
          11 10 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 2 14 -1.</_>
        <_>
          12 8 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 3 4 -1.</_>
        <_>
          12 1 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 4 2 -1.</_>
        <_>
          9 8 2 1 2.</_>
        <_>
          11 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          17 3 2 2 -1.</_>
        <_>
          18 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 3 2 -1.</_>
        <_>
          3 6 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 8 2 2 -1.</_>
        <_>
          9 9 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 6 1 -1.</_>
        <_>
          8 15 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 2 4 -1.</_>
        <_>
          16 10 1 2 2.</_>
        <_>
          17 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 10 6 -1.</_>
        <_>
          6 6 5 3 2.</_>
        <_>
          11 9 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 3 -1.</_>
        <_>
          13 9 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 4 2 -1.</_>
        <_>
          13 0 2 1 2.</_>
        <_>
          15 1 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 10 2 -1.</_>
        <_>
          10 0 5 1 2.</_>
        <_>
          15 1 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 13 2 1 -1.</_>
        <_>
          14 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 2 2 -1.</_>
        <_>
          4 9 1 1 2.</_>
        <_>
          5 10 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 8 2 3 -1.</_>
        <_>
          6 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 2 3 -1.</_>
        <_>
          2 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 10 2 -1.</_>
        <_>
          2 0 5 1 2.</_>
        <_>
          7 1 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 2 2 -1.</_>
        <_>
          6 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 8 2 -1.</_>
        <_>
          5 11 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 7 5 10 -1.</_>
        <_>
          11 12 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 4 3 -1.</_>
        <_>
          5 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 6 6 12 -1.</_>
        <_>
          9 12 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 10 3 5 -1.</_>
        <_>
          17 10 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 12 2 4 -1.</_>
        <_>
          15 12 1 2 2.</_>
        <_>
          16 14 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 12 8 -1.</_>
        <_>
          8 0 6 4 2.</_>
        <_>
          14 4 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 5 3 -1.</_>
        <_>
          14 2 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 3 6 -1.</_>
        <_>
          3 2 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 5 2 2 -1.</_>
        <_>
          7 5 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 12 1 -1.</_>
        <_>
          11 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 9 7 2 -1.</_>
        <_>
          13 10 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 3 -1.</_>
        <_>
          5 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 15 2 -1.</_>
        <_>
          5 4 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 9 13 -1.</_>
        <_>
          6 0 3 13 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 6 2 -1.</_>
        <_>
          7 10 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 4 2 -1.</_>
        <_>
          8 3 2 1 2.</_>
        <_>
          10 4 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 6 -1.</_>
        <_>
          8 7 1 3 2.</_>
        <_>
          9 10 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 2 3 -1.</_>
        <_>
          9 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          6 11 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 1 2 -1.</_>
        <_>
          0 2 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 1 6 -1.</_>
        <_>
          7 2 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 5 -1.</_>
        <_>
          15 0 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 12 1 -1.</_>
        <_>
          7 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 13 5 2 -1.</_>
        <_>
          11 14 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 14 1 3 -1.</_>
        <_>
          13 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 17 12 2 -1.</_>
        <_>
          11 17 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 13 20 -1.</_>
        <_>
          0 10 13 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 10 12 -1.</_>
        <_>
          4 13 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 2 2 -1.</_>
        <_>
          11 12 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 4 4 -1.</_>
        <_>
          11 11 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 16 5 -1.</_>
        <_>
          12 9 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 9 2 4 -1.</_>
        <_>
          17 9 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 9 3 1 -1.</_>
        <_>
          16 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 3 4 11 -1.</_>
        <_>
          16 3 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 10 10 -1.</_>
        <_>
          4 3 5 5 2.</_>
        <_>
          9 8 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          16 9 3 1 -1.</_>
        <_>
          17 9 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 14 9 -1.</_>
        <_>
          6 7 14 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 2 4 -1.</_>
        <_>
          8 13 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 6 8 -1.</_>
        <_>
          5 9 3 4 2.</_>
        <_>
          8 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 4 4 -1.</_>
        <_>
          5 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 1 3 -1.</_>
        <_>
          7 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 3 1 -1.</_>
        <_>
          10 10 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 2 4 -1.</_>
        <_>
          4 8 1 2 2.</_>
        <_>
          5 10 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 2 5 -1.</_>
        <_>
          15 6 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 6 7 -1.</_>
        <_>
          15 7 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          15 6 4 7 -1.</_>
        <_>
          17 6 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 11 6 5 -1.</_>
        <_>
          11 11 2 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 20 4 -1.</_>
        <_>
          10 8 10 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 8 14 -1.</_>
        <_>
          1 2 4 7 2.</_>
        <_>
          5 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 3 1 -1.</_>
        <_>
          11 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 4 -1.</_>
        <_>
          9 0 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 2 -1.</_>
        <_>
          7 14 3 1 2.</_>
        <_>
          10 15 3 1 2.</_></rects></_></features></cascade>
</opencv_storage>
