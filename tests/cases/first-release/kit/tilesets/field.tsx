<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="field" tilewidth="96" tileheight="96" tilecount="384" columns="16">
 <image source="field.png" width="1536" height="2304" />
 <tile id="0">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="400" />
   <frame tileid="323" duration="400" />
   <frame tileid="324" duration="400" />
   <frame tileid="325" duration="400" />
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="400" />
   <frame tileid="324" duration="400" />
   <frame tileid="325" duration="400" />
   <frame tileid="322" duration="400" />
  </animation>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="400" />
   <frame tileid="325" duration="400" />
   <frame tileid="322" duration="400" />
   <frame tileid="323" duration="400" />
  </animation>
 </tile>
 <tile id="325">
  <animation>
   <frame tileid="325" duration="400" />
   <frame tileid="322" duration="400" />
   <frame tileid="323" duration="400" />
   <frame tileid="324" duration="400" />
  </animation>
 </tile>
 <tile id="329">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Shade" type="corner" tile="6">
   <wangcolor name="Shade" color="#f0c75e" tile="6" probability="1" />
   <wangtile tileid="6" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="7" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="10" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="15" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="16" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Sunlight" type="corner" tile="21">
   <wangcolor name="Sunlight" color="#f0c75e" tile="21" probability="1" />
   <wangtile tileid="21" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Water" type="mixed" tile="36">
   <wangcolor name="Water" color="#f0c75e" tile="36" probability="1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="40" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="43" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="44" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="45" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="46" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="52" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="53" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="54" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="55" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="57" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="58" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="59" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="60" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="61" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="62" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="63" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="64" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="65" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="66" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="67" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="68" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="69" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="71" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="72" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="73" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="74" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="75" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="76" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="77" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="78" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="79" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="80" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="82" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Road" type="mixed" tile="96">
   <wangcolor name="Road" color="#f0c75e" tile="96" probability="1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="98" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="99" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="100" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="101" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="102" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="103" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="104" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="105" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="106" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="109" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="110" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="111" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="114" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="115" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="116" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="117" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="118" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="119" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="120" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="121" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="122" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="123" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="124" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="126" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="127" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="128" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="129" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="130" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="131" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="132" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="133" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="134" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="135" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="136" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="137" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="138" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="139" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="140" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="141" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="142" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="143" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Wall" type="mixed" tile="145">
   <wangcolor name="Wall" color="#f0c75e" tile="145" probability="1" />
   <wangtile tileid="146" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="147" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="148" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="149" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="150" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="151" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="152" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="153" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="154" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="155" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="156" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="157" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="158" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="159" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="160" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="161" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="162" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="164" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="165" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="166" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="167" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="168" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="169" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="170" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="171" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="172" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="174" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="175" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="176" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="177" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="178" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="179" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="180" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="181" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="182" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="184" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="185" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="186" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="187" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="188" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="189" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="191" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Ledge" type="mixed" tile="192">
   <wangcolor name="Ledge" color="#f0c75e" tile="192" probability="1" />
   <wangtile tileid="193" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="194" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="195" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="196" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="197" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="198" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="200" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="201" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="203" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="204" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="205" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="207" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="208" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="209" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="210" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="211" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="212" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="213" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="214" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="215" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="216" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="217" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="218" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="219" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="220" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="221" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="222" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="223" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="225" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="226" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="227" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="229" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="230" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="232" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="233" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="234" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="235" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="236" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="237" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Pit" type="mixed" tile="239">
   <wangcolor name="Pit" color="#f0c75e" tile="239" probability="1" />
   <wangtile tileid="240" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="241" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="242" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="243" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="244" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="245" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="246" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="247" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="248" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="249" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="250" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="251" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="252" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="253" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="254" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="255" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="256" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="257" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="258" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="259" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="260" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="261" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="262" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="263" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="264" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="265" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="266" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="267" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="268" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="269" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="270" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="271" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="272" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="273" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="274" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="275" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="276" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="277" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="278" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="279" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="280" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="281" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="282" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="283" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="284" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Low wall" type="edge" tile="286">
   <wangcolor name="Low wall" color="#f0c75e" tile="286" probability="1" />
   <wangtile tileid="287" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="288" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="289" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="290" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="291" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="292" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="293" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="294" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="295" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="296" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="297" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="298" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="299" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="300" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="301" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
